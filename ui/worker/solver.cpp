#include "ui/worker/solver.h"

#include <QElapsedTimer>

namespace korak {

Solver::Solver(QObject* parent) : QObject(parent), player_(new Player(interrupt_))
{
    player_->moveToThread(&thread_);
    connect(&thread_, &QThread::finished, player_, &QObject::deleteLater);
    connect(player_, &Player::failed, this, &Solver::failed);
    connect(player_, &Player::updated, this, [this](const std::shared_ptr<const Update>& update) {
        QElapsedTimer timer;
        timer.start();
        latest_ = update;
        drawing_.frames += update->frame.runs.empty() ? 0 : 1;
        emit updated(*update);
        // After the painting that this update has just asked for.
        QTimer::singleShot(0, this, [this, timer] {
            drawing_.seconds += static_cast<double>(timer.nsecsElapsed()) * 1e-9;
            const auto acknowledge = [this] { QMetaObject::invokeMethod(player_, &Player::acknowledge); };
            frameDelay_ > 0 ? QTimer::singleShot(qRound(1000 * frameDelay_), Qt::PreciseTimer, this, acknowledge)
                            : acknowledge();
        });
    });
    thread_.setObjectName("solver");
    thread_.start();
}

Solver::~Solver()
{
    ++newestPlan_;
    interrupt_ = true;
    thread_.quit();
    thread_.wait();
}

void Solver::send(const std::function<void(Player&)>& command)
{
    ++commands_;
    QMetaObject::invokeMethod(player_, [player = player_, command] { player->obey(command); });
}

void Solver::setPlan(const std::shared_ptr<const Plan>& plan, std::optional<double> cursor)
{
    const std::uint64_t number = ++newestPlan_;
    interrupt_ = true;
    send([this, plan, cursor, number](Player& player) {
        // Cleared first, so that an interruption arriving at this very moment is not lost.
        interrupt_ = false;
        if (number != newestPlan_) {
            interrupt_ = true;
        }
        // A slider sends plans faster than they can run, and only the newest matters.
        if (number == newestPlan_ || cursor || number == 1) {
            player.setPlan(plan, cursor);
        }
    });
}

void Solver::setFocus(const Focus& focus)
{
    if (focus_ != focus) {
        focus_ = focus;
        send([focus](Player& player) { player.setFocus(focus); });
    }
}

void Solver::setSpeed(double speed, bool loop)
{
    send([speed, loop](Player& player) { player.setSpeed(speed, loop); });
}

void Solver::setDelays(double tick, double frame)
{
    frameDelay_ = frame;
    send([tick](Player& player) { player.setTickDelay(tick); });
}

void Solver::setPlaying(bool playing)
{
    send([playing](Player& player) { player.setPlaying(playing); });
}

void Solver::togglePlaying()
{
    send(&Player::togglePlaying);
}

void Solver::seek(double time)
{
    send([time](Player& player) { player.seek(time); });
}

void Solver::moveByStep(Direction direction)
{
    send([direction](Player& player) { player.moveByStep(direction); });
}

void Solver::moveByFrame(Direction direction)
{
    send([direction](Player& player) { player.moveByFrame(direction); });
}

void Solver::moveByEvent(Direction direction)
{
    send([direction](Player& player) { player.moveByEvent(direction); });
}

} // namespace korak
