// Package game holds the rules of Tank War. A [World] is one match: it takes
// every tank's keys, advances one tick with [World.Step], and offers the [View]
// that players get of it.
//
// The package is deterministic. It uses integers, a seeded generator and no
// clock, so the same [Setup] and the same keys give the same [World.Hash] on
// every platform. It drives no tank itself: package ai turns views into keys.
//
// Content stands alone: a mode is a file mode_NAME.go, a power-up or a weapon
// item_NAME.go, and an enemy a file in internal/enemy, each with a line in one table.
package game
