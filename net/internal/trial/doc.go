// Package trial holds tests only: a real host and eight real clients, driven by
// bots, on the bad networks that the game must survive.
//
// As ordinary tests they are short and check what must always be true. With the
// flag -full they run at full length, print their figures, and hold those to the
// targets in docs/performance.md, which needs a quiet machine.
package trial
