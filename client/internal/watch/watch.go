// Package watch tells when content in the game's folders has been saved.
package watch

import (
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/fsnotify/fsnotify"
)

// quiet is how long files must have been left alone: an editor writes one in several steps.
const quiet = 100 * time.Millisecond

// Only content is watched, so that the game's own screenshots and demos start no reload.
var (
	contentFolders = []string{"maps", "textures", "materials", "models", "players", "sprites", "env", "overrides", "pics"}
	contentFiles   = []string{".map", ".bsp", ".ent", ".lua", ".mat", ".wal_json", ".wal", ".pcx", ".tga", ".png", ".jpg", ".bmp", ".hdr", ".md2", ".md3", ".iqm", ".sp2", ".spj"}
)

// Watcher watches game folders, and those that appear in them later.
type Watcher struct {
	notify           *fsnotify.Watcher
	roots            []string
	log              *log.Logger
	changed, touched atomic.Bool
	done             chan struct{}
}

// New starts to watch. Folders that cannot be watched are logged.
func New(roots []string, logger *log.Logger) (*Watcher, error) {
	notify, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	w := &Watcher{notify: notify, roots: roots, log: logger, done: make(chan struct{})}
	for _, root := range roots {
		w.add(root)
	}
	go w.run()
	return w, nil
}

// TakeAnyChange reports whether a script or other content has been saved since the last call.
func (w *Watcher) TakeAnyChange() bool { return w.touched.Swap(false) }

// TakeChange is TakeAnyChange for all but scripts.
func (w *Watcher) TakeChange() bool { return w.changed.Swap(false) }

// Close stops watching.
func (w *Watcher) Close() {
	w.notify.Close()
	<-w.done
}

func (w *Watcher) run() {
	defer close(w.done)
	var settled <-chan time.Time
	beyondScripts := false
	for {
		select {
		case event, open := <-w.notify.Events:
			if !open {
				return
			}
			brought := event.Has(fsnotify.Create) && w.add(event.Name)
			if brought || event.Op != fsnotify.Chmod && w.isContent(event.Name) {
				settled = time.After(quiet)
				beyondScripts = beyondScripts || !strings.EqualFold(filepath.Ext(event.Name), ".lua")
			}
		case err := <-w.notify.Errors:
			if err != nil {
				w.log.Printf("warning: dev_watch: %v", err)
			}
		case <-settled:
			if w.touched.Store(true); beyondScripts {
				w.changed.Store(true)
			}
			beyondScripts = false
		}
	}
}

// add watches the content folders at and below a path, and reports whether there is content already.
func (w *Watcher) add(path string) (found bool) {
	// With the slash, a link to a folder is followed. Entries that vanish meanwhile do not matter.
	_ = filepath.WalkDir(path+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		switch path = filepath.Clean(path); {
		case err != nil:
		case entry.Type()&fs.ModeSymlink != 0:
			found = w.isContent(path) || !leadsUp(path) && w.add(path) || found
		case !entry.IsDir():
			found = found || w.isContent(path)
		case !slices.Contains(w.roots, path) && !w.inContentFolder(path):
			return fs.SkipDir
		default:
			if err := w.notify.Add(path); err != nil {
				w.log.Printf("warning: dev_watch: %s: %v", path, err)
			}
		}
		return nil
	})
	return found
}

// leadsUp reports whether a link points to a folder on the way to it, which would make a walk endless.
func leadsUp(link string) bool {
	target, err := os.Stat(link)
	for dir := filepath.Dir(link); err == nil && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if above, err := os.Stat(dir); err == nil && os.SameFile(above, target) {
			return true
		}
	}
	return false
}

func (w *Watcher) isContent(path string) bool {
	return slices.Contains(contentFiles, strings.ToLower(filepath.Ext(path))) && w.inContentFolder(path)
}

func (w *Watcher) inContentFolder(path string) bool {
	return slices.ContainsFunc(w.roots, func(root string) bool {
		relative, err := filepath.Rel(root, path)
		parts := strings.Split(strings.ToLower(filepath.ToSlash(relative)), "/")
		// TrenchBroom keeps its backups in maps/autosave.
		return err == nil && slices.Contains(contentFolders, parts[0]) && !slices.Contains(parts, "autosave")
	})
}
