package maps

import "fmt"

const (
	classicLength = StandardSide * StandardSide
	sizedHeader   = 2
)

// sizedLength returns the length that the header of a sized map announces.
// It is never classicLength, for 439 is a prime above MaxSide.
func sizedLength(data []byte) int { return sizedHeader + int(data[0])*int(data[1]) }

func encodeBinary(m *Map, f Format) ([]byte, error) {
	data := make([]byte, 0, sizedHeader+len(m.Cells))
	if f == Sized {
		data = append(data, byte(m.Width), byte(m.Height))
	} else if m.Width != StandardSide || m.Height != StandardSide {
		return nil, fmt.Errorf("the classic format holds only 21×21 maps, and this one is %d×%d", m.Width, m.Height)
	}
	for _, c := range m.Cells {
		data = append(data, byte(c))
	}
	return data, nil
}

func decodeClassic(data []byte) (*Map, error) {
	if len(data) != classicLength {
		return nil, fmt.Errorf("a classic map has exactly %d bytes, not %d", classicLength, len(data))
	}
	return fromCodes(StandardSide, StandardSide, data), nil
}

func decodeSized(data []byte) (*Map, error) {
	if len(data) < sizedHeader || checkSize(int(data[0]), int(data[1])) != nil {
		cause := "cut short"
		if len(data) > classicLength {
			cause = "too long"
		}
		return nil, fmt.Errorf("the file is %s or not a map: its length is %d, not the %d bytes of a classic map, "+
			"and it does not begin with a width and height of %d to %d", cause, len(data), classicLength, MinSide, MaxSide)
	}
	width, height := int(data[0]), int(data[1])
	if want := sizedLength(data); len(data) != want {
		cause := "cut short"
		if len(data) > want {
			cause = "too long"
		}
		return nil, fmt.Errorf("the file is %s or not a map: it has %d bytes, and the %d×%d map that it announces takes %d",
			cause, len(data), width, height, want)
	}
	return fromCodes(width, height, data[sizedHeader:]), nil
}

func fromCodes(width, height int, codes []byte) *Map {
	m := New(width, height)
	for i, code := range codes {
		m.Cells[i] = max(Cell(code), Ground)
	}
	return m
}
