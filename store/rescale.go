package store

// houseRescaling holds the ratings of rat, ghoul, wraith and warden, against which
// all other bots earned theirs: up to format 2, and from format 3 on.
var houseRescaling = []struct{ before, after float64 }{{800, 472}, {1200, 1172}, {1600, 1737}, {2000, 2218}}

// rescaled keeps a rating's share of the way between the house bots on either side
// of it, or its distance beyond the first or the last.
func rescaled(rating float64) float64 {
	below := houseRescaling[0]
	for _, above := range houseRescaling[1:] {
		if rating >= below.before && rating < above.before {
			return below.after + (rating-below.before)/(above.before-below.before)*(above.after-below.after)
		}
		if rating >= above.before {
			below = above
		}
	}
	return below.after + rating - below.before
}

// rescaleBotRatings moves every bot, the house's included, and its graph to the
// scale of the measured house ratings. A match keeps the figures that it was played
// for, and a damaged record is left for Repair.
func rescaleBotRatings(t *txn) error {
	for _, k := range t.keys(bucketBots, nil) {
		id := AccountID(lastNumber(k))
		_ = t.attempt(func(t *txn) error {
			bot, err := t.account(id)
			if err == nil && !bot.Rating.IsZero() {
				bot.Rating.Value = rescaled(bot.Rating.Value)
				t.saveAccount(bot)
				t.postRating(bot)
			}
			return err
		})
		for _, k := range t.keys(bucketRatings, keyOf(id)) {
			_ = t.attempt(func(t *txn) error {
				if point := new(RatingPoint); t.load(bucketRatings, k, point) {
					point.Value = rescaled(point.Value)
					t.save(bucketRatings, k, point)
				}
				return nil
			})
		}
	}
	return nil
}
