package maps_test

import (
	"fmt"
	"log"

	"tankwar/maps"
)

func ExampleMap_Check() {
	m, err := maps.Decode([]byte(`
		name: Cell block
		X...X
		.....
		.....
		@@...
		1@..2`), maps.Text)
	if err != nil {
		log.Fatal(err)
	}
	problems := m.Check()
	fmt.Println(problems.Playable(), problems)
	// Output: false [row 5, column 1: this start is walled in; open a way to the rest of the map]
}
