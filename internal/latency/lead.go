package latency

import "time"

// A link shorter than minLead is not worth the frames, and one longer than MaxLead is made up for only in part.
const (
	minLead = 2 * time.Millisecond
	MaxLead = 600 * time.Millisecond
)

// Lead returns how far ahead in time to draw a player's own head.
func Lead(roundTrip time.Duration) time.Duration {
	if roundTrip < minLead {
		return 0
	}
	return min(roundTrip, MaxLead)
}
