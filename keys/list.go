package keys

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// List is a set of keys, such as the admins'.
type List []Key

// Contains reports whether key is in the list.
func (l List) Contains(key Key) bool { return slices.Contains(l, key) }

// ReadList reads a file in authorized_keys form.
func ReadList(path string) (List, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	list, err := parseList(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return list, nil
}

// narrowingOptions limit who may use a key, or when. They are not enforced
// here, and ignoring one would grant more than its author meant.
var narrowingOptions = []string{"cert-authority", "command", "expiry-time", "from", "principals", "verify-required"}

// parseList reads keys in authorized_keys form. Blank lines and comments are
// skipped; any other line that is not a key is an error that names the line.
func parseList(data []byte) (List, error) {
	data, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if err != nil {
		return nil, err
	}
	// Files joined with cat keep their byte order marks, and web pages give no-break spaces.
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "", "\u00a0", " ").Replace(string(data))

	var list List
	for i, line := range strings.Split(text, "\n") {
		line = strings.TrimSpace(line)
		if line == "" || strings.HasPrefix(line, "#") {
			continue
		}
		key, options, err := parseLine(line)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", i+1, err)
		}
		for _, option := range options {
			name, _, _ := strings.Cut(strings.ToLower(option), "=")
			if slices.Contains(narrowingOptions, name) {
				return nil, fmt.Errorf("line %d: the option %q is not enforced here: list the plain key", i+1, name)
			}
		}
		if !list.Contains(key) {
			list = append(list, key)
		}
	}
	return list, nil
}
