package download

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"log"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/google/go-cmp/cmp"

	"glint/assets"
	"glint/assets/assettest"
	"glint/assets/bsp"
	"glint/assets/vfs"
	"glint/audio"
	"glint/cgame"
	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// picture returns a PNG of noise, so that no two are alike and none compresses.
func picture(seed byte, side int) []byte {
	noise := image.NewGray(image.Rect(0, 0, side, side))
	must(rand.NewChaCha8([32]byte{seed}).Read(noise.Pix))
	var file bytes.Buffer
	must(0, png.Encode(&file, noise))
	return file.Bytes()
}

func roomOf(t testing.TB, texture string, entities ...bsp.Entity) []byte {
	room := assettest.Room(mgl32.Vec3{-64, -64, 0}, mgl32.Vec3{64, 64, 128})
	for i := range room {
		room[i].Texture = texture
	}
	return assettest.Encode(t, assettest.BoxMap(entities, room))
}

// smallGame has a map and two files for it, one of several blocks.
func smallGame(t testing.TB) assettest.Files {
	return assettest.Files{"maps/duel.bsp": roomOf(t, "Wall"), "textures/wall.png": picture(1, 400), "textures/wall_n.png": picture(2, 8)}
}

func offer(t testing.TB, server *assets.Library, names Names) *Catalog {
	c := must(NewCatalog(t.Context(), server, must(server.Level("duel")), names, t.TempDir()))
	t.Cleanup(func() { c.Close() })
	return c
}

func listed(c *Catalog) (paths []string) {
	for _, file := range must(parseManifest(c.manifest)).Files {
		paths = append(paths, file.Path)
	}
	return paths
}

// joined is the outcome of a download.
type joined struct {
	level   *assets.Level
	library *assets.Library
	files   []string // as the progress showed them
	total   int64
	wire    int
}

func join(t testing.TB, c *Catalog, client *assets.Library, cacheFolder string) (j joined) {
	const budget = 50
	sender := c.NewSender()
	f := must(NewFetcher(client, cacheFolder, must(sender.Next(budget))))
	if request := f.Request(); request != nil {
		must(0, sender.Handle(request))
	}
	for !f.Done() {
		before, piece := f.Progress(), must(sender.Next(budget))
		must(0, f.Handle(piece))
		if after := f.Progress(); len(piece) > budget || after.Done < before.Done || after.Total != before.Total {
			t.Errorf("a piece of %d bytes took the progress from %v to %v", len(piece), before, after)
		}
		j.files, j.wire = slices.Compact(append(j.files, before.File)), j.wire+len(piece)
	}
	if end := f.Progress(); end != (Progress{"", end.Total, end.Total}) || sender.Busy() || must(sender.Next(budget)) != nil {
		t.Errorf("at the end the progress is %v, and the sender busy: %v", end, sender.Busy())
	}
	var err error
	j.level, j.library, err = f.Finish()
	j.total = must(f.Progress().Total, err)
	return j
}

func TestClientShowsAndSoundsALevelThatOnlyTheServerHad(t *testing.T) {
	builtIn := os.DirFS(assettest.BuiltIn(t))
	borrow := func(pattern string) []byte { return must(fs.ReadFile(builtIn, must(fs.Glob(builtIn, pattern))[0])) }
	model, wav, ogg := borrow("models/casings/shell/tris.iqm"), borrow("sound/*/*.wav"), borrow("sound/*/*.ogg")
	room := assettest.Room(mgl32.Vec3{-64, -64, 0}, mgl32.Vec3{64, 64, 128})
	for i, texture := range []string{"My/Floor", "sky", "my/wall", "my/written", "my/replaced", "shared"} {
		room[i].Texture = texture
	}
	room[1].Surface = bsp.SurfaceSky
	needed := assettest.Files{
		"maps/duel.bsp": assettest.Encode(t, assettest.BoxMap(nil, room, room[:1])),
		"maps/duel.ent": []byte(`{ "classname" "worldspawn" } { "classname" "client_misc_model" "model" "models/vase/tris.iqm" }`),
		"maps/duel.mat": []byte("textures/my/wall:\n texture_mask textures/my/holes.png\n"),
		"materials/my.mat": []byte("textures/my/written:\n texture_base textures/my/base.png\n" +
			" texture_normals textures/my/bumps.png\n texture_emissive textures/my/glow.png\n"),
		"textures/my/floor.wal_json": []byte(`{"physical_material_kind": "wood"}`),
		"models/vase/tris.iqm":       model, "players/imp/tris.iqm": model, "players/imp/tris.skc": []byte("{}"),
		"sprites/puff.spj": []byte(`{"version": 2, "frames": [{"name": "elsewhere/puff0.png", "width": 8, "height": 8}]}`),
		"sound/my/hum.ogg": ogg, "sound/my/hum_2.ogg": ogg, "players/imp/jump1.wav": wav, "models/vase/clink.wav": wav,
		"music/track07.ogg": ogg, "music/track07_fight.ogg": ogg,
	}
	for i, name := range strings.Fields(`textures/my/floor textures/my/floor_n textures/my/floor_light textures/my/wall
		textures/my/holes textures/my/base textures/my/bumps textures/my/glow overrides/replaced sprites/puff0
		models/vase/skin models/vase/skin_n models/vase/skin2 players/imp/red
		env/nightrt env/nightlf env/nightbk env/nightft env/nightup env/nightdn`) {
		needed[name+".png"] = picture(byte(i), 8)
	}
	serverFiles := maps.Clone(needed)
	for _, unneeded := range strings.Fields(`maps/duel.cfg maps/duel.lua maps/other.bsp config.cfg materials/other.mat
		textures/my/unused.png textures/my/floor.tga textures/my/replaced.png sound/my/other.wav`) {
		serverFiles[unneeded] = nil
	}
	open := func(files assettest.Files) *assets.Library {
		return assets.NewLibrary(must(vfs.OpenOver(fstest.MapFS{"textures/shared.png": {Data: picture(99, 8)}}, files.Folder(t))))
	}

	stream := protocol.NewStream()
	config := &stream.Gamestate.Configstrings
	config.Set(protocol.ConfigSky, "night")
	config.Set(protocol.ConfigMusic, "7")
	player := assets.Wearing("players/imp/tris.iqm", "red")
	for i, name := range []string{"*1", player, "sprites/puff.spj"} {
		config.Set(protocol.ConfigModel(sharedgame.ModelIndex(i+1)), name)
	}
	sounds := []string{"My/Hum.wav", "*jump1.wav", "#models/vase/clink.wav"}
	for i, name := range sounds {
		config.Set(protocol.ConfigSound(sharedgame.SoundIndex(i+1)), name)
	}
	server := open(serverFiles)
	c := offer(t, server, NamesIn(config))
	if diff := cmp.Diff(slices.Sorted(maps.Keys(needed)), slices.Sorted(slices.Values(listed(c)))); diff != "" || c.LeftOut != nil {
		t.Errorf("left out %v; the manifest (-want +got):\n%s", c.LeftOut, diff)
	}

	// The real loaders say what they miss.
	warnings := func(level *assets.Level, library *assets.Library) string {
		var said strings.Builder
		logger := log.New(&said, "", 0)
		cgame.New(level, stream, library, logger).LoadLooks(true)
		bank := audio.NewBank(library.Files(), logger)
		for _, name := range sounds {
			bank.Sound(name, player)
		}
		if !bank.Piece("7").HasFight() {
			logger.Print("no music")
		}
		return said.String()
	}
	client := open(nil)
	j := join(t, c, client, t.TempDir())
	if j.level.Hash != must(server.Level("duel")).Hash || j.level.Name != "duel" {
		t.Errorf("got the level %s %s", j.level.Name, j.level.ID())
	}
	if said := warnings(j.level, j.library); said != "" {
		t.Errorf("with the downloads:\n%s", said)
	}
	if said := warnings(j.level, client); !strings.Contains(said, "textures/my/floor") || !strings.Contains(said, "no music") {
		t.Errorf("the client's own library has changed:\n%s", said)
	}
	for name, want := range needed {
		if got, _ := j.library.Files().ReadFile(name); !bytes.Equal(got, want) && name != "maps/duel.bsp" && name != "maps/duel.ent" {
			t.Errorf("%s differs", name)
		}
	}
}

func TestOnlyWhatIsLackingTravels(t *testing.T) {
	game, own := smallGame(t), picture(9, 8)
	c := offer(t, game.Library(t), Names{})
	for name, test := range map[string]struct {
		has  assettest.Files
		want []string
	}{
		"nothing":                      {nil, []string{"maps/duel.bsp", "textures/wall.png", "textures/wall_n.png"}},
		"everything":                   {game, nil},
		"the map":                      {assettest.Files{"maps/duel.bsp": game["maps/duel.bsp"]}, []string{"textures/wall.png", "textures/wall_n.png"}},
		"another map, its own texture": {assettest.Files{"maps/duel.bsp": roomOf(t, "old"), "Textures/WALL.png": own}, []string{"maps/duel.bsp", "textures/wall_n.png"}},
	} {
		t.Run(name, func(t *testing.T) {
			client, cacheFolder := test.has.Library(t), t.TempDir()
			var size int64
			for _, file := range test.want {
				size += int64(len(game[file]))
			}
			first := join(t, c, client, cacheFolder)
			if !slices.Equal(first.files, test.want) || first.total != size {
				t.Errorf("fetched %v of %d bytes, want %v of %d", first.files, first.total, test.want, size)
			}
			second := join(t, c, client, cacheFolder)
			if second.wire != 0 || !bytes.Equal(second.level.BSP, game["maps/duel.bsp"]) {
				t.Errorf("the second join fetched %v", second.files)
			}
			want := game["textures/wall.png"]
			if test.has["Textures/WALL.png"] != nil {
				want = own
			}
			if !bytes.Equal(must(second.library.Files().ReadFile("textures/wall.png")), want) {
				t.Error("the wrong texture wins")
			}
		})
	}
}

func TestCompiledSourceTravelsCompressed(t *testing.T) {
	server, compiled := assettest.Files{"maps/duel.map": []byte("source")}.Library(t), roomOf(t, "wall")
	server.Compile = func(string, []byte) ([]byte, error) { return compiled, nil }
	j := join(t, offer(t, server, Names{}), assettest.Files{}.Library(t), t.TempDir())
	if !bytes.Equal(j.level.BSP, compiled) || j.wire > len(compiled)/2 {
		t.Errorf("%d bytes travelled for %d, and gave %d", j.wire, len(compiled), len(j.level.BSP))
	}
}

func TestServersDoNotShareFilesByName(t *testing.T) {
	one, two := smallGame(t), smallGame(t)
	two["textures/wall_n.png"] = picture(7, 8)
	client, cacheFolder := assettest.Files{}.Library(t), t.TempDir()
	first, second := join(t, offer(t, one.Library(t), Names{}), client, cacheFolder), join(t, offer(t, two.Library(t), Names{}), client, cacheFolder)
	if !slices.Equal(second.files, []string{"textures/wall_n.png"}) {
		t.Errorf("fetched %v", second.files)
	}
	for library, game := range map[*assets.Library]assettest.Files{first.library: one, second.library: two} {
		if !bytes.Equal(must(library.Files().ReadFile("textures/wall_n.png")), game["textures/wall_n.png"]) {
			t.Error("a game has the other's texture")
		}
	}
}

func TestEmptyAndIdenticalFiles(t *testing.T) {
	game := smallGame(t)
	game["textures/wall_light.png"], game["textures/wall.wal_json"] = game["textures/wall.png"], nil
	c := offer(t, game.Library(t), Names{})
	j := join(t, c, assettest.Files{}.Library(t), t.TempDir())
	if want := len(game["maps/duel.bsp"]) + len(game["textures/wall.png"]) + len(game["textures/wall_n.png"]); j.total != int64(want) {
		t.Errorf("fetched %d bytes, want %d", j.total, want)
	}
	must(j.library.Picture("textures/wall_light"))
	delete(game, "textures/wall.wal_json")
	must(join(t, c, game.Library(t), t.TempDir()).library.Files().ReadFile("textures/wall.wal_json"))
}

func TestCatalogKeepsWhatItPromised(t *testing.T) {
	game := smallGame(t)
	folder := game.Folder(t)
	c := offer(t, assettest.Files{}.Library(t, folder), Names{})
	assettest.Files{"textures/wall.png": []byte("repainted")}.Write(t, folder)
	if got := must(join(t, c, assettest.Files{}.Library(t), t.TempDir()).library.Files().ReadFile("textures/wall.png")); !bytes.Equal(got, game["textures/wall.png"]) {
		t.Errorf("got %d bytes", len(got))
	}
}

func TestMapCannotMakeAServerOfferPrivateFiles(t *testing.T) {
	game := assettest.Files{"maps/duel.bsp": roomOf(t, "../screenshots/desk"), "screenshots/desk.png": picture(1, 8), "models/x.cfg": []byte("rcon_password x")}
	c := offer(t, game.Library(t), Names{Models: []string{"models/x.cfg"}})
	if said := fmt.Sprint(c.LeftOut); len(listed(c)) != 1 || !strings.Contains(said, "screenshots/desk.png") || !strings.Contains(said, "models/x.cfg") {
		t.Errorf("offers %v, and says %s", listed(c), said)
	}
}

func TestCatalogLeavesNoFileBehind(t *testing.T) {
	server, folder := smallGame(t).Library(t), filepath.Join(t.TempDir(), "new")
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := NewCatalog(cancelled, server, must(server.Level("duel")), Names{}, folder); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
	must(0, must(NewCatalog(t.Context(), server, must(server.Level("duel")), Names{}, folder)).Close())
	if left := must(os.ReadDir(folder)); len(left) > 0 {
		t.Errorf("left %v", left)
	}
}

func TestDamagedCacheIsFetchedAgain(t *testing.T) {
	c, client, folder := offer(t, smallGame(t).Library(t), Names{}), assettest.Files{}.Library(t), t.TempDir()
	join(t, c, client, folder)
	file := must(parseManifest(c.manifest)).Files[2]
	must(0, os.WriteFile(filepath.Join(folder, "downloads", fmt.Sprintf("%x", file.Hash)), make([]byte, file.Size), 0o600))
	if again := join(t, c, client, folder); !slices.Equal(again.files, []string{file.Path}) {
		t.Errorf("fetched %v", again.files)
	}
}

func TestGivingUpKeepsWholeFilesOnly(t *testing.T) {
	c, client, folder := offer(t, smallGame(t).Library(t), Names{}), assettest.Files{}.Library(t), t.TempDir()
	sender := c.NewSender()
	f := must(NewFetcher(client, folder, must(sender.Next(2))))
	must(0, sender.Handle(f.Request()))
	must(0, f.Handle(must(sender.Next(maxPiece))))
	f.Close()
	if _, _, err := f.Finish(); err == nil || f.Handle(must(sender.Next(2))) == nil {
		t.Error("a closed download goes on")
	}
	if left := must(os.ReadDir(filepath.Join(folder, "downloads"))); len(left) != 1 {
		t.Errorf("left %v", left)
	}
	if again := join(t, c, client, folder); !slices.Equal(again.files, []string{"textures/wall.png", "textures/wall_n.png"}) {
		t.Errorf("then fetched %v", again.files)
	}
}

func TestCacheEvictsWhatHasGoneUnusedLongest(t *testing.T) {
	c := cache{t.TempDir(), 4 * diskBlock}
	for age, name := range []string{"new", "middle", "old", "ancient but needed"} {
		path := filepath.Join(c.folder, name)
		must(0, os.WriteFile(path, []byte(name), 0o600))
		must(0, os.Chtimes(path, time.Time{}, time.Unix(int64(1000-age), 0)))
	}
	must(0, c.makeRoom([]entry{{Size: diskBlock + 1}}, map[string]bool{filepath.Join(c.folder, "ancient but needed"): true}))
	if left := must(fs.Glob(os.DirFS(c.folder), "*")); !slices.Equal(left, []string{"ancient but needed", "new"}) {
		t.Errorf("left %q", left)
	}
}

func TestFreeRunningClientsShareACatalogAndACache(t *testing.T) {
	c, folder := offer(t, smallGame(t).Library(t), Names{}), t.TempDir()
	var clients sync.WaitGroup
	for range 4 {
		client := assettest.Files{}.Library(t)
		clients.Go(func() {
			if _, err := join(t, c, client, folder).library.Picture("textures/wall"); err != nil {
				t.Error(err)
			}
		})
	}
	clients.Wait()
}
