//go:build !windows

package main

import (
	"io"
	"os"
	"path/filepath"
)

const (
	defaultHome = "$XDG_DATA_HOME/glint"
	editorGames = "~/.TrenchBroom/games"
)

func userDataDir() (string, error) {
	if dir := os.Getenv("XDG_DATA_HOME"); dir != "" {
		return dir, nil
	}
	user, err := os.UserHomeDir()
	return filepath.Join(user, ".local", "share"), err
}

func standardStreams() (stderr io.Writer, exit func(status int)) { return os.Stderr, os.Exit }
