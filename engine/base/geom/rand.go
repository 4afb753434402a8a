package geom

// Rand is a SplitMix64 stream. Its whole state is the number itself, so a snapshot can hold it.
type Rand uint64

// Float returns the next number in [0, 1).
func (r *Rand) Float() float64 {
	*r += 0x9e3779b97f4a7c15
	return float64(Mix(uint64(*r))>>11) / (1 << 53)
}

// Mix scrambles a number, so that each bit of it changes about half of the result's.
func Mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Between returns the next number in [lo, hi).
func (r *Rand) Between(lo, hi float64) float64 { return Lerp(lo, hi, r.Float()) }
