package game

import (
	"fmt"
	"maps"
	"reflect"
	"slices"

	"glint/sharedgame"
)

// Class is a kind of entity.
type Class struct {
	Names []string
	Help  string
	// New returns a pointer to a struct that embeds Entity and holds the defaults.
	//
	// A field with a `key` tag is a map key: a string, bool, int, float32, mgl32.Vec3, or a sharedgame.Time
	// given in seconds. A number that the map gives as 0 keeps its default, unless the tag ends in ",zero".
	// A bool with a `flag` tag is a spawnflag: "4" in both dialects, or as in "xp=8,q2=4" or "xp=1".
	// A `help` tag explains either. Embedded structs are searched too.
	New func() Actor
	// Notes say, by key, what one of Entity's keys means to this class.
	// A class with a note on its target checks that itself.
	Notes map[string]string
	// Needs are the keys without which it is left out.
	Needs []string
	// Accepts and Reports are the signals that it handles, and those that it sends itself.
	Accepts, Reports []string
	// Brushes is set if a mapper draws it with brushes.
	Brushes bool
	// Box is what an editor shows for a class without brushes. Without it that is a small cube.
	Box sharedgame.Box
	// Model is the built-in one that an editor shows in that box, at ModelScale if that is not 0.
	Model      string
	ModelScale float32
	// Internal is set if only the game makes it.
	Internal bool

	keys  []keyField
	flags []flagField
}

// The registries are filled at start, by the families' init functions.
var (
	classes      = map[string]*Class{}
	classesByGo  = map[reflect.Type]*Class{}
	behaviourSet = map[string]*Behaviour{}
	modeSet      [sharedgame.ModeCTF + 1]Mode
)

// Register makes a class known by its names.
func Register(class Class) {
	structure := reflect.TypeOf(class.New())
	class.findFields(structure.Elem(), nil)
	classesByGo[structure] = &class
	for _, name := range class.Names {
		if classes[name] != nil {
			panic("two classes are named " + name)
		}
		classes[name] = &class
	}
}

// ClassNamed returns a class, or nil.
func ClassNamed(name string) *Class { return classes[name] }

// Classes returns every class, by the order of their first names.
func Classes() []*Class {
	var all []*Class
	for _, name := range slices.Sorted(maps.Keys(classes)) {
		if class := classes[name]; class.Names[0] == name {
			all = append(all, class)
		}
	}
	return all
}

// nameClass gives an entity that was made in code the name of its class, by which a save finds its type.
// Of several classes with one type it takes the last registered.
func nameClass(actor Actor) {
	e, class := actor.Core(), classesByGo[reflect.TypeOf(actor)]
	if class == nil {
		panic(fmt.Sprintf("%T is not registered", actor))
	}
	if e.Classname == "" {
		e.Classname = class.Names[0]
	}
}
