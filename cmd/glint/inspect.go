package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"glint/assets"
	"glint/assets/sound"
)

// inspect prints a line of JSON for each file, and returns an error if any is broken.
func inspect(paths []string, stdout io.Writer) error {
	var failures []error
	for _, path := range paths {
		line := fmt.Appendf(nil, `{"path":%s`, quote(path))
		description, err := describe(path)
		if err != nil {
			failures = append(failures, err)
			line = fmt.Appendf(line, `,"error":%s`, quote(err.Error()))
		} else {
			line = fmt.Appendf(line, `,"kind":%s`, quote(description.Kind))
			for _, count := range description.Counts {
				line = fmt.Appendf(line, `,%s:%d`, quote(count.Name), count.Value)
			}
		}
		if _, err := fmt.Fprintf(stdout, "%s}\n", line); err != nil {
			return err
		}
	}
	return errors.Join(failures...)
}

func describe(path string) (assets.Description, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return assets.Description{}, err
	}
	if sound.Is(path, data) {
		return sound.Describe(path, data)
	}
	return assets.Describe(path, data)
}

func quote(text string) []byte {
	quoted, _ := json.Marshal(text) // a string always can be
	return quoted
}
