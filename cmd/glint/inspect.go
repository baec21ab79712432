package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"glint/assets"
	"glint/assets/sound"
	"glint/assets/vfs"
	"glint/client"
)

// inspect prints a line of JSON for each file, and returns an error if any is broken.
func inspect(paths []string, stdout io.Writer) error {
	var failures []error
	for _, path := range paths {
		fields, err := describe(path)
		if err != nil {
			failures, fields = append(failures, err), fmt.Appendf(nil, `"error":%s`, quote(err.Error()))
		}
		if _, err := fmt.Fprintf(stdout, "{\"path\":%s,%s}\n", quote(path), fields); err != nil {
			return err
		}
	}
	return errors.Join(failures...)
}

// describe returns the members of a JSON object.
func describe(path string) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && info.Size() > vfs.MaxFileSize {
		if pack, err := describePack(path, info.Size()); !errors.Is(err, assets.ErrUnknownFormat) {
			return members(pack), err
		}
	}
	data, err := vfs.ReadPath(path)
	if err != nil {
		return nil, err
	}
	var description assets.Description
	switch {
	case sound.Is(path, data):
		description, err = sound.Describe(path, data)
	case client.IsDemo(path, data):
		demo, err := client.DescribeDemo(path, data)
		return fmt.Appendf(nil, `"kind":%s,"map":%s,"frames":%d`, quote(demo.Kind), quote(demo.Map), demo.Frames), err
	default:
		description, err = assets.Describe(path, data)
	}
	return members(description), err
}

func describePack(path string, size int64) (assets.Description, error) {
	file, err := os.Open(path)
	if err != nil {
		return assets.Description{}, err
	}
	defer file.Close()
	return assets.DescribePack(path, file, size)
}

func members(description assets.Description) []byte {
	fields := fmt.Appendf(nil, `"kind":%s`, quote(description.Kind))
	for _, count := range description.Counts {
		fields = fmt.Appendf(fields, `,%s:%d`, quote(count.Name), count.Value)
	}
	return fields
}

func quote(text string) []byte {
	quoted, _ := json.Marshal(text) // a string always can be
	return quoted
}
