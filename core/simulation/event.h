#pragma once

#include "core/base/numbers.h"

#include <string_view>
#include <vector>

namespace korak {

/// A sudden change: a bounce, coming to rest, or an input.
struct Event {
    double time = 0;
    /// An id for the CSV. It must be a literal.
    std::string_view kind;
    /// Counted from 1; 0 for none.
    int body = 0;
    int other = 0;
    /// The velocity along the contact's normal.
    double before = undefined;
    double after = undefined;
};

/// The events of one step. When full it keeps the first ones and the last, since there may be infinitely many.
class EventLog {
public:
    explicit EventLog(std::size_t room) : room_(room) {}

    void add(const Event& event)
    {
        if (full()) {
            events_.pop_back();
        }
        events_.push_back(event);
    }

    bool full() const { return events_.size() >= room_; }
    void clear() { events_.clear(); }
    const std::vector<Event>& events() const { return events_; }

private:
    std::size_t room_;
    std::vector<Event> events_;
};

} // namespace korak
