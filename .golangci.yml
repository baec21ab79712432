version: "2"

run:
  tests: true
  build-tags: [endurance]
  allow-parallel-runners: true

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

formatters:
  enable: [gofmt, goimports]

linters:
  default: none
  enable: [depguard, errcheck, govet, ineffassign, revive, staticcheck, unused]
  settings:
    revive:
      rules:
        - name: exported
          arguments: [disableStutteringCheck]
        - name: package-comments
    # The borders between packages. Where both match, the longer of allow and deny wins.
    depguard:
      rules:
        client:
          list-mode: lax
          files: ["${base-path}/client/**", "!$test"]
          deny:
            - {pkg: glint/server, desc: the client knows the world only from snapshots}
        cgame:
          list-mode: lax
          files: ["${base-path}/cgame/**", "!$test"]
          allow: [glint/renderer/scene]
          deny:
            - {pkg: glint/client, desc: cgame only turns snapshots into a scene}
            - {pkg: glint/server, desc: cgame knows the world only from snapshots}
            - {pkg: glint/renderer, desc: cgame hands over a renderer/scene and knows no Vulkan}
        server:
          list-mode: lax
          files: ["${base-path}/server/**", "!$test"]
          deny:
            - {pkg: glint/client, desc: &no-devices the server runs without display or sound}
            - {pkg: glint/cgame, desc: *no-devices}
            - {pkg: glint/renderer, desc: *no-devices}
            - {pkg: glint/audio, desc: *no-devices}
        sharedgame:
          list-mode: lax
          files: ["${base-path}/sharedgame/**", "!$test"]
          deny:
            - {pkg: glint/client, desc: &neither-side sharedgame belongs to neither side}
            - {pkg: glint/cgame, desc: *neither-side}
            - {pkg: glint/renderer, desc: *neither-side}
            - {pkg: glint/audio, desc: *neither-side}
            - {pkg: glint/server, desc: *neither-side}
        renderer-and-audio:
          list-mode: lax
          files: ["${base-path}/renderer/**", "${base-path}/audio/**", "!$test"]
          allow: [glint/sharedgame/console]
          deny:
            - {pkg: glint/client, desc: &no-rules the renderer and the mixer know no game rule}
            - {pkg: glint/cgame, desc: *no-rules}
            - {pkg: glint/server, desc: *no-rules}
            - {pkg: glint/sharedgame, desc: *no-rules}
        assets:
          list-mode: lax
          # The generator of figures takes the names of clips and events from the game.
          files: ["${base-path}/assets/**", "!${base-path}/assets/base/internal/figures/**", "!$test"]
          allow: [glint/assets]
          deny:
            - {pkg: glint/, desc: assets lies below every other package}
        glfw:
          list-mode: lax
          files: [$all, "!${base-path}/client/internal/platform/**"]
          deny:
            - {pkg: github.com/go-gl/glfw, desc: client/internal/platform alone touches GLFW}
            - {pkg: github.com/hajimehoshi/oto, desc: client/internal/platform alone touches oto}
  exclusions:
    # Failures to print, and to close what was only read.
    presets: [std-error-handling]
