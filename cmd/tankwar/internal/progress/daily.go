package progress

import (
	"cmp"
	"slices"
)

// maxDays is how many days' results are kept, beside the best of all.
const maxDays = 30

// Day is the best result of one day's challenge.
type Day struct {
	Date   string `toml:"date"` // as time.DateOnly
	Points int    `toml:"points"`
	Wave   int    `toml:"wave"`
}

func compareResults(a, b Day) int { return cmp.Or(a.Points-b.Points, a.Wave-b.Wave) }

// BestOn returns the best result on a date, if it has one.
func (p *Progress) BestOn(date string) (Day, bool) {
	if i := slices.IndexFunc(p.Daily, func(d Day) bool { return d.Date == date }); i >= 0 {
		return p.Daily[i], true
	}
	return Day{}, false
}

// BestDay returns the best result on any date, if there is one.
func (p *Progress) BestDay() (Day, bool) {
	if len(p.Daily) == 0 {
		return Day{}, false
	}
	return slices.MaxFunc(p.Daily, compareResults), true
}

// RecordDay keeps a result if it is its date's best, and reports whether it is.
func (p *Progress) RecordDay(result Day) bool {
	if best, ok := p.BestOn(result.Date); ok && compareResults(result, best) <= 0 {
		return false
	}
	p.Daily = append(slices.DeleteFunc(slices.Clone(p.Daily), func(d Day) bool { return d.Date == result.Date }), result)
	slices.SortFunc(p.Daily, func(a, b Day) int { return cmp.Compare(b.Date, a.Date) })
	best, _ := p.BestDay()
	if p.Daily = p.Daily[:min(len(p.Daily), maxDays)]; !slices.Contains(p.Daily, best) {
		p.Daily = append(p.Daily, best)
	}
	return true
}
