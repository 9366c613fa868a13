package bench

import (
	"fmt"
	"os"
	"regexp"
	"runtime"
)

// Hardware is the machine that a run was on.
type Hardware struct {
	CPU   string `json:"cpu"`
	Cores int    `json:"cores"` // that the process may use
	Go    string `json:"go"`
	OS    string `json:"os"`
	Arch  string `json:"arch"`
}

var cpuModel = regexp.MustCompile(`(?m)^model name\s*: (.+)$`)

func thisMachine() Hardware {
	h := Hardware{CPU: "unknown CPU", Cores: runtime.GOMAXPROCS(0), Go: runtime.Version(), OS: runtime.GOOS, Arch: runtime.GOARCH}
	info, _ := os.ReadFile("/proc/cpuinfo") // only Linux has it
	if match := cpuModel.FindSubmatch(info); match != nil {
		h.CPU = string(match[1])
	}
	return h
}

func (h Hardware) String() string {
	return fmt.Sprintf("%s, %d cores, %s on %s/%s", h.CPU, h.Cores, h.Go, h.OS, h.Arch)
}
