package store

import (
	"strconv"
	"strings"

	"github.com/ashen-depths/ashen-ssh/internal/i18n"
)

// RunID identifies a run from its start, and is written like "r12".
type RunID uint64

// MatchID identifies a match, and is written like "m7".
type MatchID uint64

var errNotAnID = i18n.Error("store.not_an_id")

// ParseID reads the id of either a run or a match, and leaves the other zero.
func ParseID(text string) (RunID, MatchID, error) {
	text = strings.ToLower(strings.TrimSpace(text))
	if text == "" {
		return 0, 0, errNotAnID
	}
	n, err := strconv.ParseUint(text[1:], 10, 64)
	switch {
	case err != nil || n == 0:
		return 0, 0, errNotAnID
	case text[0] == 'r':
		return RunID(n), 0, nil
	case text[0] == 'm':
		return 0, MatchID(n), nil
	}
	return 0, 0, errNotAnID
}

func (id RunID) String() string { return "r" + strconv.FormatUint(uint64(id), 10) }

// MarshalText writes what String returns.
func (id RunID) MarshalText() ([]byte, error) { return []byte(id.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (id *RunID) UnmarshalText(text []byte) error {
	n, err := strconv.ParseUint(strings.TrimPrefix(string(text), "r"), 10, 64)
	*id = RunID(n)
	return err
}

func (id MatchID) String() string { return "m" + strconv.FormatUint(uint64(id), 10) }

// MarshalText writes what String returns.
func (id MatchID) MarshalText() ([]byte, error) { return []byte(id.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (id *MatchID) UnmarshalText(text []byte) error {
	n, err := strconv.ParseUint(strings.TrimPrefix(string(text), "m"), 10, 64)
	*id = MatchID(n)
	return err
}
