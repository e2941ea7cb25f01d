package ui

import (
	"strconv"

	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/store"
)

// ShareText writes a share of the field to a tenth of a per cent.
func ShareText(lang *i18n.Language, share store.Share) string {
	tenths := (int(share) + 5) / 10
	return lang.T("field.share", "Whole", tenths/10, "Fraction", strconv.Itoa(tenths%10))
}
