package trainer

import "sync"

// phase adds up the progress of tasks that run at once.
type phase struct {
	name   string
	report func(phase string, done float64)
	tasks  int

	mutex sync.Mutex
	done  float64
}

func (t *training) phase(name string, tasks int) *phase {
	return &phase{name: name, report: t.Progress, tasks: tasks}
}

// task returns the function that one task tells the share that it has done.
func (p *phase) task() func(done float64) {
	var reported float64
	return func(done float64) {
		if p.report == nil || done < reported+0.01 && done < 1 {
			return
		}
		p.mutex.Lock()
		defer p.mutex.Unlock()
		p.done += (done - reported) / float64(p.tasks)
		reported = done
		p.report(p.name, p.done)
	}
}

// ticker counts steps towards their total.
func ticker(report func(done float64)) func(total int) {
	steps := 0
	return func(total int) {
		steps++
		report(float64(steps) / float64(total))
	}
}
