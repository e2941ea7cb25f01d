package i18n

import (
	"strconv"
	"time"
	"unicode"
	"unicode/utf8"
)

// Number writes n with its thousands set apart: "12,345".
func (l *Language) Number(n int) string {
	if -1000 < n && n < 1000 {
		return strconv.Itoa(n)
	}
	return l.numbers.Sprint(n)
}

// Date writes the day of a moment, in UTC, by an entry of the catalogue such as
// "date.short". That may use Year, Month, ShortMonth, Day and Weekday.
func (l *Language) Date(layout Key, at time.Time) string {
	at = at.UTC()
	month, weekday := Key(strconv.Itoa(int(at.Month()))), Key(strconv.Itoa(int(at.Weekday())))
	return l.T(layout, "Year", strconv.Itoa(at.Year()), "Day", at.Day(),
		"Month", "date.month."+month, "ShortMonth", "date.short_month."+month, "Weekday", "date.weekday."+weekday)
}

// Capital returns text with a capital first letter, to start a sentence or a label.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if !unicode.IsLower(first) {
		return text
	}
	return string(unicode.ToUpper(first)) + text[size:]
}
