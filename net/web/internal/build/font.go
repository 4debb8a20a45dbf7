package main

import (
	"bytes"
	"os"
	"os/exec"
	"strings"
)

// packPackage is the program that packs the font, in a form that is the game's own affair.
const packPackage = gamePackage + "/internal/packedfont/pack"

// embeddedFiles is a format for go list that prints the files which the game's own packages embed.
const embeddedFiles = `{{if and .Module .Module.Main}}{{range .EmbedFiles}}{{$.Dir}}/{{.}}{{"\n"}}{{end}}{{end}}`

// commonFont has the shapes that a page needs from the start, such as those in the game's own texts and stages.
func commonFont(root string) ([]byte, error) {
	names, err := goCommand(root, "list", "-deps", "-f", embeddedFiles, gamePackage)
	if err != nil {
		return nil, err
	}
	var texts []byte
	for name := range strings.SplitSeq(names, "\n") {
		text, err := os.ReadFile(name)
		if err != nil {
			return nil, err
		}
		texts = append(texts, text...)
	}
	return packFont(texts)
}

func packFont(texts []byte, flags ...string) ([]byte, error) {
	command := exec.Command("go", append([]string{"run", packPackage}, flags...)...)
	command.Stdin, command.Stderr = bytes.NewReader(texts), os.Stderr
	return command.Output()
}
