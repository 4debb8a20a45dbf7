package app

import "reflect"

// mergeFields returns the struct theirs, with each field that differs between base and mine as mine has it.
func mergeFields[T any](base, mine, theirs T) T {
	copyChanges(reflect.ValueOf(base), reflect.ValueOf(mine), reflect.ValueOf(&theirs).Elem())
	return theirs
}

func copyChanges(base, mine, theirs reflect.Value) {
	if mine.Kind() == reflect.Struct {
		for i := range mine.NumField() {
			copyChanges(base.Field(i), mine.Field(i), theirs.Field(i))
		}
	} else if theirs.CanSet() && !reflect.DeepEqual(base.Interface(), mine.Interface()) {
		theirs.Set(mine)
	}
}
