package store

import (
	"encoding/binary"
	"fmt"
	"strconv"
	"time"
)

// A bucket is one table of the database. Numbers in keys are eight bytes, big
// endian, so that keys sort as their numbers do.
type bucket string

// The buckets, each with its key and value. Records are JSON.
const (
	bucketMeta bucket = "meta" // name: version, secret, counter or message

	bucketAccounts  bucket = "accounts"   // account: Account
	bucketNames     bucket = "names"      // skeleton: account
	bucketKeys      bucket = "keys"       // fingerprint: account
	bucketBots      bucket = "bots"       // owner, bot: nothing
	bucketGuests    bucket = "guests"     // account: nothing
	bucketCodes     bucket = "codes"      // hash: grant
	bucketCodesHeld bucket = "codes-held" // account, purpose: hash
	bucketInboxes   bucket = "inboxes"    // account: []Notice
	bucketBans      bucket = "bans"       // "account" and account, or "address" and prefix: Ban
	bucketLeavers   bucket = "leavers"    // account: what is left of a deleted Account, for a week

	bucketLive      bucket = "live"      // account, slot: liveRecord
	bucketSnapshots bucket = "snapshots" // run: opaque
	bucketPieces    bucket = "pieces"    // run, number: tail length, tail, replay
	bucketBookmarks bucket = "bookmarks" // run: opaque
	bucketAside     bucket = "aside"     // account, number: asideRecord
	bucketTries     bucket = "tries"     // account, day: run
	bucketDays      bucket = "days"      // day: edition

	bucketLiveMatches bucket = "live-matches" // match: time, opaque
	bucketLiveRaces   bucket = "live-races"   // run, run: LiveRace

	bucketRuns       bucket = "runs"        // run: Run
	bucketSummaries  bucket = "summaries"   // run: opaque, gzipped
	bucketRunHistory bucket = "run-history" // account or everyone, time, run: nothing
	bucketGraves     bucket = "graves"      // time, run: Grave

	bucketMatches      bucket = "matches"       // match: Match, gzipped since format 2
	bucketMatchHistory bucket = "match-history" // account or everyone, time, match: nothing
	bucketRivals       bucket = "rivals"        // account, opponent: Tally
	bucketRatings      bucket = "ratings"       // account, time, match: RatingPoint

	bucketRounds       bucket = "rounds"        // round: Round, gzipped
	bucketRoundHistory bucket = "round-history" // account (or 0 if it has none), time, round: nothing

	bucketReplays     bucket = "replays"      // "r12", "m7" or "f3": opaque, gzipped
	bucketReplayQueue bucket = "replay-queue" // tier, time, "r12", "m7" or "f3": nothing

	bucketRanks  bucket = "ranks"  // board, 0, order: account, run
	bucketSpans  bucket = "spans"  // board, 0, order: how many ranks from there to the next span
	bucketPlaces bucket = "places" // account, board: order

	bucketBadRecords bucket = "bad-records" // bucket, 0, time, key: the value that Repair found there
)

var allBuckets = []bucket{
	bucketMeta, bucketAccounts, bucketNames, bucketKeys, bucketBots, bucketGuests, bucketCodes, bucketCodesHeld,
	bucketInboxes, bucketBans, bucketLive, bucketSnapshots, bucketPieces, bucketBookmarks, bucketAside, bucketTries,
	bucketRuns, bucketSummaries, bucketRunHistory, bucketGraves, bucketMatches, bucketMatchHistory, bucketRivals,
	bucketRatings, bucketReplays, bucketReplayQueue, bucketRanks, bucketSpans, bucketPlaces,
	bucketDays, bucketLiveMatches, bucketLiveRaces, bucketLeavers, bucketBadRecords, bucketRounds, bucketRoundHistory,
}

// tightBuckets says how full to leave a page that is split, where that is not
// bbolt's half. Those that grow only near their end, or at the end of each
// account's part, need some slack: BenchmarkDiskUse is worse at 0.9 than at 0.75.
var tightBuckets = map[bucket]float64{
	bucketReplayQueue: 1, bucketPieces: 0.9,
	bucketRuns: 0.75, bucketRunHistory: 0.75, bucketReplays: 0.75,
	bucketMatches: 0.75, bucketMatchHistory: 0.75, bucketRatings: 0.75, bucketRounds: 0.75,
}

// The keys of bucketMeta.
var (
	metaVersion     = key("version")
	metaSecret      = key("secret")
	metaMotd        = key("motd")
	metaLastAccount = key("last-account")
	metaLastRun     = key("last-run")
	metaLastMatch   = key("last-match") // no greater id has been given out
	metaLastRound   = key("last-round")
	metaLastAside   = key("last-aside")
	metaReplayBytes = key("replay-bytes")
	metaDeparted    = key("departed") // followed by an account whose histories are still to be purged
)

// everyone stands in for an account in the histories of the whole server.
const everyone AccountID = 0

// A key is built from left to right. Its methods return copies.
type key []byte

const numberSize = 8

func keyOf[N ~uint64](n N) key { return key(nil).number(uint64(n)) }

func (k key) number(n uint64) key { return binary.BigEndian.AppendUint64(k[:len(k):len(k)], n) }

func (k key) text(s string) key { return append(k[:len(k):len(k)], s...) }

func (k key) time(t time.Time) key { return k.number(uint64(t.UnixNano())) }

// lastNumber reads the number that ends a key or value, or zero if there is none.
func lastNumber(data []byte) uint64 {
	if len(data) < numberSize {
		return 0
	}
	return binary.BigEndian.Uint64(data[len(data)-numberSize:])
}

// firstNumber reads the number that begins a key or value, or zero if there is none.
func firstNumber(data []byte) uint64 { return lastNumber(data[:min(len(data), numberSize)]) }

// appendSized appends a part after its length.
func appendSized(data, part []byte) []byte {
	return append(binary.AppendUvarint(data, uint64(len(part))), part...)
}

// cutSized reads what appendSized wrote.
func cutSized(data []byte) (part, rest []byte, ok bool) {
	length, n := binary.Uvarint(data)
	if n <= 0 || length > uint64(len(data)-n) {
		return nil, nil, false
	}
	data = data[n:]
	return data[:length:length], data[length:], true
}

// describeKey writes a key as an operator would know its record.
func describeKey(b bucket, k key) string {
	switch b {
	case bucketRuns, bucketSummaries, bucketSnapshots, bucketBookmarks, bucketGraves:
		return RunID(lastNumber(k)).String()
	case bucketMatches:
		return MatchID(lastNumber(k)).String()
	case bucketRounds:
		return RoundID(lastNumber(k)).String()
	case bucketAccounts, bucketInboxes:
		return strconv.FormatUint(lastNumber(k), 10)
	case bucketReplays:
		return strconv.Quote(string(k))
	default:
		return fmt.Sprintf("%x", []byte(k))
	}
}
