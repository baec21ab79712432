package client

import (
	"fmt"

	"glint/client/internal/watch"
)

// editing is dev_watch: the level follows its files as they are saved.
type editing struct {
	watcher *watch.Watcher
	reload  *loading
	of      session // that the reload is for
}

func (e *editing) stop() {
	if e.watcher != nil {
		e.watcher.Close()
	}
	*e = editing{}
}

func (c *Client) followEdits() {
	e := &c.editing
	if !c.settings.watch.Get() {
		e.stop()
		return
	}
	if e.watcher == nil {
		var err error
		if e.watcher, err = watch.New(c.options.Library.Files().Searched(), c.log); err != nil {
			c.fail(fmt.Errorf("dev_watch: %w", err))
			c.settings.watch.Set(false)
			return
		}
	}
	_, hosting := c.session.(*connection)
	ready := e.reload == nil && hosting && !c.isRemote() && c.inWorld() && c.loading == nil
	if ready && e.watcher.TakeAnyChange() && c.host.ReloadScript() {
		c.log.Printf("reloaded the script of %s", c.session.level().game.Level.Name)
	}
	if ready && e.watcher.TakeChange() {
		e.reload, e.of = c.loadMap(c.session.level().game.Level.Name), c.session
	}
	if e.reload != nil && c.finished(e.reload.done) {
		if c.session == e.of {
			c.applyEdit(e.reload)
		}
		e.reload, e.of = nil, nil
	}
}

func (c *Client) applyEdit(l *loading) {
	game := c.session.level().game
	c.forgetContent()
	if l.err == nil && l.level.Hash != game.Level.Hash {
		c.host.Replace(l.level)
		c.log.Printf("reloaded the map %s", l.level.Name)
		return
	}
	game.ReloadLooks()
	c.log.Print("reloaded the textures, materials and models")
	if l.err != nil {
		c.fail(c.showFailure(fmt.Errorf("%w; the old map goes on", l.err)))
	}
}
