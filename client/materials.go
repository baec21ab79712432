package client

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"glint/assets"
	"glint/assets/vfs"
	"glint/cgame"
	"glint/client/internal/rangefinder"
	"glint/renderer/scene"
	"glint/sharedgame/console"
)

func (c *Client) materialCommand() console.Command {
	return console.Command{
		Name: "mat", Usage: "print | which | KEY VALUE | save FILE", MinArgs: 1, MaxArgs: 2, Run: c.runMaterial,
		Help:     "Prints the material under the crosshair, says where it is defined, or sets one of its keys. save adds all edits to a .mat file.",
		Complete: func() []string { return append([]string{"print", "save", "which"}, assets.MaterialKeys()...) },
	}
}

func (c *Client) runMaterial(call *console.Call) error {
	verb := strings.ToLower(call.Args[0])
	if takesValue := verb != "print" && verb != "which"; takesValue != (len(call.Args) == 2) {
		return errors.New("usage: mat print, mat which, mat KEY VALUE or mat save FILE")
	}
	if !c.inWorld() {
		return errNoLevel
	}
	game := c.session.level().game
	game.LoadLooks(true)
	if verb == "save" {
		return c.saveMaterials(call, game.Materials(), call.Args[1])
	}

	frame := scene.Frame{Size: c.options.Size}
	c.drawWorld(&frame)
	hit := rangefinder.Nearest(&frame, 1)
	if hit.Model == nil {
		return errors.New("nothing is under the crosshair")
	}
	surface, err := game.SurfaceOf(hit.Model, hit.Mesh, hit.TextureFrame)
	switch {
	case err != nil:
		return err
	case verb == "print":
		call.Printf("%s", surface.Entry.Format(surface.Name))
	case verb == "which":
		call.Printf("%s %s\n", surface.Name, whereDefined(surface))
	default:
		return game.EditMaterial(surface, verb, call.Args[1])
	}
	return nil
}

func whereDefined(s cgame.Surface) string {
	where := "is defined in " + s.File
	if s.File == "" {
		where = "has no entry in a file"
	}
	if s.Edited {
		where += ", and has been edited"
	}
	return where
}

func (c *Client) saveMaterials(call *console.Call, materials assets.Materials, name string) error {
	if err := call.CheckOutput(name, ".mat"); err != nil {
		return err
	}
	if materials.Edits() == 0 {
		return errors.New("no material has been edited")
	}
	old, err := vfs.ReadPathWithin(c.home.Path(name), assets.MaxMaterialBytes)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("reading what is to be kept: %w", err)
	}
	if err := c.home.Write(name, func(w io.Writer) error {
		_, err := io.WriteString(w, materials.AppendEdits(old))
		return err
	}); err != nil {
		return err
	}
	call.Printf("wrote %s\n", c.home.Path(name))
	return nil
}
