package game

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
)

// Class is a kind of entity that maps can place.
type Class struct {
	Names []string
	Help  string
	// New returns a pointer to a struct that holds the defaults. Its fields of type string, int,
	// float32 and mgl32.Vec3 with a `key` tag are the class's map keys; a `help` tag explains each.
	New func() Actor
}

// classes is filled at start, by the families' init functions.
var classes = map[string]*Class{}

// Register makes a class known by its names.
func Register(class Class) {
	for _, name := range class.Names {
		if classes[name] != nil {
			panic("two classes are named " + name)
		}
		classes[name] = &class
	}
}

// DescribeClasses returns the manual of all classes and their own keys.
func DescribeClasses() string {
	var text strings.Builder
	for _, name := range slices.Sorted(maps.Keys(classes)) {
		class := classes[name]
		if name != class.Names[0] {
			continue
		}
		fmt.Fprintf(&text, "%s\n    %s\n", strings.Join(class.Names, ", "), class.Help)
		for field := range reflect.TypeOf(class.New()).Elem().Fields() {
			if key := field.Tag.Get("key"); key != "" {
				fmt.Fprintf(&text, "    %s: %s\n", key, field.Tag.Get("help"))
			}
		}
	}
	return text.String()
}

// readKeys sets the common and the class's own keys. One that cannot be read keeps its default.
func readKeys(actor Actor, keys bsp.Entity) error {
	problems := []error{readCommonKeys(actor.Core(), keys)}
	for field, value := range reflect.ValueOf(actor).Elem().Fields() {
		key := field.Tag.Get("key")
		if key == "" || !keys.Has(key) {
			continue
		}
		var err error
		switch target := value.Addr().Interface().(type) {
		case *string:
			*target = keys.Get(key)
		case *int:
			*target, err = keys.Int(key, *target)
		case *float32:
			*target, err = keys.Float(key, *target)
		case *mgl32.Vec3:
			*target, err = keys.Vector(key, *target)
		default:
			panic("map key " + key + " has an unsupported type")
		}
		problems = append(problems, err)
	}
	return errors.Join(problems...)
}

func readCommonKeys(e *Entity, keys bsp.Entity) error {
	e.Classname, e.Targetname = keys.Get("classname"), keys.Get("targetname")
	origin, badOrigin := keys.Vector("origin", mgl32.Vec3{})
	yaw, badYaw := keys.Float("angle", 0)
	angles, badAngles := keys.Vector("angles", mgl32.Vec3{0, yaw, 0})
	e.State.Origin, e.State.Angles = origin, angles
	return errors.Join(badOrigin, badYaw, badAngles)
}
