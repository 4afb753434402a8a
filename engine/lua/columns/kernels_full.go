package columns

// These serve the commonest operators when every lane of a full batch takes part. Four at a time, they need about half the instructions.

type four = [4]float64

func (n *numbers) fourAt(i int) *four { return (*four)(n[i : i+4]) }

func addAll(out, a, b *numbers) {
	for i := 0; i <= width-4; i += 4 {
		o, x, y := out.fourAt(i), a.fourAt(i), b.fourAt(i)
		o[0], o[1], o[2], o[3] = x[0]+y[0]+0, x[1]+y[1]+0, x[2]+y[2]+0, x[3]+y[3]+0
	}
}

func subtractAll(out, a, b *numbers) {
	for i := 0; i <= width-4; i += 4 {
		o, x, y := out.fourAt(i), a.fourAt(i), b.fourAt(i)
		o[0], o[1], o[2], o[3] = x[0]-y[0]+0, x[1]-y[1]+0, x[2]-y[2]+0, x[3]-y[3]+0
	}
}

func multiplyAll(out, a, b *numbers) {
	for i := 0; i <= width-4; i += 4 {
		o, x, y := out.fourAt(i), a.fourAt(i), b.fourAt(i)
		o[0], o[1], o[2], o[3] = float64(x[0]*y[0])+0, float64(x[1]*y[1])+0, float64(x[2]*y[2])+0, float64(x[3]*y[3])+0
	}
}

// greaterUntil returns a lane before which a <= b never holds.
func greaterUntil(a, b *numbers) int {
	for i := 0; i <= width-4; i += 4 {
		if x, y := a.fourAt(i), b.fourAt(i); x[0] <= y[0] || x[1] <= y[1] || x[2] <= y[2] || x[3] <= y[3] {
			return i
		}
	}
	return width
}
