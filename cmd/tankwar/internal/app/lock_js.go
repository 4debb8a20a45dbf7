package app

// lockFile takes no lock: local storage offers none.
func lockFile(string) (unlock func()) { return func() {} }
