package assettest

// Cache is an assets.Cache in memory, for one goroutine.
type Cache map[string][]byte

// Read returns nil for a file that it lacks.
func (c Cache) Read(name string) []byte { return c[name] }

// Write never fails.
func (c Cache) Write(name string, data []byte) error {
	c[name] = data
	return nil
}
