// Package passwords makes one password of all the ways to encode it, such as an
// é that is one character when typed and two in a file.
package passwords

import "golang.org/x/text/secure/precis"

// Normal returns a password as RFC 8265 prepares it. One that the RFC forbids,
// such as one with a tab in it, stays as it is.
func Normal(password string) string {
	normal, err := precis.OpaqueString.String(password)
	if err != nil {
		return password
	}
	return normal
}
