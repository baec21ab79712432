package main

import (
	"context"
	"os/exec"
)

// alert shows a failure that the game's own window cannot, such as a missing Vulkan driver, and waits until it has been read.
func alert(ctx context.Context, text string) {
	text = "Glint has stopped: " + text
	for _, box := range [][]string{{"zenity", "--error", "--no-markup", "--title=Glint", "--text=" + text}, {"xmessage", "-center", text}} {
		if program, err := exec.LookPath(box[0]); err == nil {
			_ = exec.CommandContext(ctx, program, box[1:]...).Run() // the text is on standard error too
			return
		}
	}
}
