package game

var firstKits = []kitPlan{
	{kit: Wanderer, talent: softStep, items: []string{"dagger", "leather", "healing", "healing", "ash_bomb", "knife", "knife"}},
	{kit: Lancer, talent: poise, items: []string{"spear", "leather", "healing", "healing", "gust", "bear_trap"}},
	{kit: Kindler, talent: fireproof, items: []string{"hatchet", "leather", "healing", "healing", "fire_flask", "fire_flask", "fire_flask"}},
}
