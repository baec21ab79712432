package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
)

// rayFloor runs the program that times four bare rays a pixel.
func rayFloor(name, program string) row {
	if _, err := os.Stat(program); err != nil {
		return row{name: name, note: "there is no " + program}
	}
	var floor struct {
		CPU float64 `json:"cpu_ms_per_frame"`
	}
	output, err := exec.Command(program).Output()
	if err == nil {
		err = json.Unmarshal(output, &floor)
	}
	if err != nil { // it needs a compiler and a software driver, which the project does not
		return row{name: name, note: fmt.Sprintf("%s: %v", program, err)}
	}
	return row{name: name, figures: []figure{{floor.CPU, "cpu-ms/frame"}}}
}
