//go:build !smallbuffer

package direct

// hostBuffer, in bytes, holds a burst of datagrams from some thousands of
// clients. The system may grant less.
const hostBuffer = 4 << 20
