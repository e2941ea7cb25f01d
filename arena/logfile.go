package arena

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode"
)

// WriteLog writes the compact form to a new file NAME1-VS-NAME2.json in dir, as
// [CreateLog] names it, and returns the file's path.
func (r Record) WriteLog(dir string) (string, error) {
	data, err := r.Compact()
	if err != nil {
		return "", err
	}
	file, err := CreateLog(dir, r.Players, ".json")
	if err != nil {
		return "", err
	}
	_, err = file.Write(append(data, '\n'))
	if err := errors.Join(err, file.Close()); err != nil {
		return "", errors.Join(err, os.Remove(file.Name()))
	}
	return file.Name(), nil
}

// CreateLog creates the file NAME1-VS-NAME2 with the extension ext, such as
// ".json", in dir. It never opens a file that exists: a second log of the same
// pair is NAME1-VS-NAME2.2.json, and so on. Names are shortened and stripped of
// all that a path or a shell gives a meaning, so the file always lands in dir.
func CreateLog(dir string, names [2]string, ext string) (*os.File, error) {
	stem := filepath.Join(dir, fileSafe(names[0])+"-VS-"+fileSafe(names[1]))
	path := stem + ext
	for n := 2; ; n++ {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if !errors.Is(err, fs.ErrExist) {
			return file, err
		}
		path = fmt.Sprintf("%s.%d%s", stem, n, ext)
	}
}

// fileSafe keeps letters, digits and inner hyphens, and puts _ for the rest.
// Dots go too: they could hide the file, or name a Windows device as in "con.".
func fileSafe(name string) string {
	const maxBytes = 100 // two names must fit the usual limit of 255
	var safe strings.Builder
	for i, r := range name {
		if safe.Len() >= maxBytes {
			break
		}
		if unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) || r == '-' && i > 0 {
			safe.WriteRune(r)
		} else {
			safe.WriteByte('_')
		}
	}
	if safe.Len() == 0 {
		return "_"
	}
	return safe.String()
}
