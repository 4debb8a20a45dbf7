//go:build smallbuffer

package direct

// hostBuffer is all that most Linux machines grant. This build measures what that costs.
const hostBuffer = 212_992
