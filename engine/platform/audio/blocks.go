package audio

import "io"

// blockSize is how much is read from a disk at once. The decoders ask for a few bytes at a time.
const blockSize = 256 << 10

// blockReader remembers the last block of a file.
type blockReader struct {
	source *io.SectionReader
	start  int64
	block  []byte
}

func newBlockReader(source *io.SectionReader) *io.SectionReader {
	if source.Size() <= largestFileHeld {
		return io.NewSectionReader(source, 0, source.Size())
	}
	return io.NewSectionReader(&blockReader{source: source, block: make([]byte, 0, blockSize)}, 0, source.Size())
}

func (r *blockReader) ReadAt(into []byte, at int64) (count int, err error) {
	for count < len(into) {
		if at < r.start || at >= r.start+int64(len(r.block)) {
			length, err := r.source.ReadAt(r.block[:blockSize], at)
			r.start, r.block = at, r.block[:length]
			if length == 0 {
				return count, err
			}
		}
		copied := copy(into[count:], r.block[at-r.start:])
		count, at = count+copied, at+int64(copied)
	}
	return count, nil
}
