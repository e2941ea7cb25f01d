package band

import (
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/hub/matches"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
)

// roundTripText is empty for a link that has not been measured. It is rounded, so that it stands still.
func roundTripText(lang *i18n.Language, roundTrip time.Duration) string {
	const step, longest = 5 * time.Millisecond, 5 * time.Second
	if roundTrip == 0 {
		return ""
	}
	return counted(lang, "band.round_trip", max(1, int(min(roundTrip, longest).Round(step).Milliseconds())))
}

// lead draws the player's own head ahead by their round trip, and draws again when it must step on.
func (m *matchScreen) lead() {
	if m.view.forecast = nil; !m.playing() || m.state.Phase > matches.Playing {
		return
	}
	forecast := m.state.Forecast(m.view.board.View, time.Now())
	m.view.forecast = &forecast
	if at := forecast.Until; !at.IsZero() && !at.Equal(m.nextStep) {
		m.nextStep = at
		m.env.After(time.Until(at), func() {
			if m.env.Top() == m && at.Equal(m.nextStep) {
				m.refresh()
			}
		})
	}
}

// countdownEnds is early by the lead, as the player's head is.
func (m *matchScreen) countdownEnds() time.Time { return m.state.Until.Add(-m.state.Lead()) }

func (m *matchScreen) countsDown() bool {
	return m.state.Phase == matches.Countdown && (m.state.Lead() == 0 || time.Now().Before(m.countdownEnds()))
}

// roundTrips words both sides' links.
func (m *matchScreen) roundTrips() (texts [2]string) {
	for side, contender := range m.state.Sides {
		texts[side] = roundTripText(m.env.Lang, contender.RoundTrip)
	}
	return texts
}
