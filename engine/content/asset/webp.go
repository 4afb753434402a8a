package asset

import "image"

// widenRange corrects a lossy WebP. Its brightness runs from 16 to 235, as in video, and the library shows it as if from 0 to 255.
func widenRange(pixels image.Image) {
	var planes *image.YCbCr
	switch lossy := pixels.(type) {
	case *image.YCbCr:
		planes = lossy
	case *image.NYCbCrA:
		planes = &lossy.YCbCr
	default:
		return
	}
	stretch := func(plane []byte, low, high int) {
		for i, value := range plane {
			plane[i] = byte(max(0, min(((int(value)-low)*255+(high-low)/2)/(high-low), 255)))
		}
	}
	stretch(planes.Y, 16, 235)
	stretch(planes.Cb, 16, 240)
	stretch(planes.Cr, 16, 240)
}
