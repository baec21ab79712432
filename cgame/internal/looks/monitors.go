package looks

import (
	"errors"
	"fmt"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/renderer/scene"
	"glint/sharedgame"
)

// cameraFor returns the view of the info_camera that names a material, or else of the first that names none, or nil.
func (l *Looks) cameraFor(name string) *scene.Camera {
	var spare *scene.Camera
	for i, keys := range l.level.Map.Entities {
		if keys.Get("classname") != "info_camera" {
			continue
		}
		switch texture := strings.TrimSpace(keys.Get("texture")); {
		case texture == "":
			if spare == nil {
				spare = l.camera(i, keys)
			}
		case textureName(texture) == name || textureName(texture) == "textures/"+name:
			return l.camera(i, keys)
		}
	}
	return spare
}

func (l *Looks) camera(number int, keys bsp.Entity) *scene.Camera {
	origin, badOrigin := keys.Vector("origin", mgl32.Vec3{})
	yaw, badYaw := keys.Float("angle", 0)
	angles, badAngles := keys.Vector("angles", mgl32.Vec3{0, yaw, 0})
	fov, badFOV := keys.Float("fov", 90)
	if err := errors.Join(badOrigin, badYaw, badAngles, badFOV); err != nil {
		l.warn(fmt.Errorf("map %s: entity %d (info_camera): %w", l.level.Name, number, err))
	}
	if !sharedgame.InWorld(origin) {
		return nil
	}
	return &scene.Camera{Eye: origin, Axes: sharedgame.Rotation(angles), FOV: mgl32.Clamp(fov, 1, 170)}
}
