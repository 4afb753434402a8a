package aseprite

import "encoding/binary"

// cursor reads little-endian values. Past the end it gives zeros, so that a caller checks once, after several reads.
type cursor struct {
	rest  []byte
	short bool
}

func (c *cursor) take(count int) []byte {
	if count < 0 || count > len(c.rest) {
		c.rest, c.short = nil, true
		return nil
	}
	taken := c.rest[:count]
	c.rest = c.rest[count:]
	return taken
}

func (c *cursor) unsigned(size int) uint32 {
	var padded [4]byte
	copy(padded[:], c.take(size))
	return binary.LittleEndian.Uint32(padded[:])
}

func (c *cursor) byte() byte     { return byte(c.unsigned(1)) }
func (c *cursor) word() int      { return int(c.unsigned(2)) }
func (c *cursor) dword() int     { return int(c.unsigned(4)) }
func (c *cursor) int16() int     { return int(int16(c.unsigned(2))) }
func (c *cursor) int32() int     { return int(int32(c.unsigned(4))) }
func (c *cursor) string() string { return string(c.take(c.word())) }

// block returns the next frame or chunk, whose first field is its own size.
func (c *cursor) block() *cursor {
	inner := c.take(c.dword() - 4)
	return &cursor{rest: inner, short: c.short}
}
