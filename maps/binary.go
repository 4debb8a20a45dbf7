package maps

import "tankwar/maps/cause"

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
		return nil, cause.Errorf("map_not_classic", "the classic format holds only 21×21 maps, and this one is %d×%d", m.Width, m.Height)
	}
	for _, c := range m.Cells {
		data = append(data, byte(c))
	}
	return data, nil
}

func decodeClassic(data []byte) (*Map, error) {
	if len(data) != classicLength {
		return nil, cause.Errorf("map_classic_length", "a classic map has exactly %d bytes, not %d", classicLength, len(data))
	}
	return fromCodes(StandardSide, StandardSide, data), nil
}

func decodeSized(data []byte) (*Map, error) {
	if len(data) < sizedHeader || checkSize(int(data[0]), int(data[1])) != nil {
		return nil, cause.Errorf("map_no_header", "the file is %v or not a map: its length is %d, not the %d bytes of a classic map, "+
			"and it does not begin with a width and height of %d to %d", misfit(len(data), classicLength), len(data), classicLength, MinSide, MaxSide)
	}
	width, height := int(data[0]), int(data[1])
	if want := sizedLength(data); len(data) != want {
		return nil, cause.Errorf("map_length", "the file is %v or not a map: it has %d bytes, and the %d×%d map that it announces takes %d",
			misfit(len(data), want), len(data), width, height, want)
	}
	return fromCodes(width, height, data[sizedHeader:]), nil
}

// misfit says how a file's length differs from the one wanted.
func misfit(length, wanted int) error {
	if length > wanted {
		return cause.Errorf("map_long", "too long")
	}
	return cause.Errorf("map_short", "cut short")
}

func fromCodes(width, height int, codes []byte) *Map {
	m := New(width, height)
	for i, code := range codes {
		m.Cells[i] = max(Cell(code), Ground)
	}
	return m
}
