#include "kernels/launch.hpp"

#include <algorithm>
#include <memory_resource>
#include <utility>

#include "base/error.hpp"
#include "eval/borrowed.hpp"
#include "eval/evaluate.hpp"
#include "eval/evaluator.hpp"
#include "eval/profile.hpp"
#include "kernels/borrowed_arguments.hpp"
#include "kernels/recorded_launch.hpp"
#include "kernels/values.hpp"
#include "memory/collector.hpp"
#include "ops/nodes.hpp"

namespace cudaops::kernels {
namespace {

using Form = jit::Type::Form;

Device& device_of(std::span<const Argument> arguments) {
    Device* device = nullptr;
    for (const Argument& argument : arguments) {
        if (argument.held.array) device = ops::device_with(device, argument.held.array->device);
        if (argument.texture) device = ops::device_with(device, &argument.texture->device());
    }
    return device != nullptr ? *device : current_device();
}

/// One launch's parameters.
class Binding {
public:
    Binding(const UserKernel& kernel, const std::vector<jit::Type>& parameters, std::span<Argument> arguments)
        : kernel_(kernel), values_(parameters.size(), &arena_), addresses_(parameters.size(), &arena_) {
        if (arguments.size() != parameters.size()) {
            fail(Status::Argument, kernel.signature, " takes ", parameters.size(),
                 parameters.size() == 1 ? " argument" : " arguments", ", not ", arguments.size());
        }
        pointers_.reserve(parameters.size());
        read_.reserve(parameters.size());
        for (size_t slot = 0; slot < parameters.size(); ++slot) {
            try {
                bind(static_cast<int>(slot), parameters[slot], arguments[slot]);
            } catch (const Mismatch& error) {
                fail(error.status(), "argument ", slot + 1, " of ", kernel.signature, ' ', error.what());
            }
        }
    }

    void evaluate() { borrowed_.store(read_, written_); }
    void write_back() const { borrowed_.write_back(written_); }

    /// Hold the graph lock.
    void require_usable_memory() const {
        for (const StoredRun& run : read_) require_usable(*run.owner);
        for (const Held& held : written_) require_usable(*held.array);
    }

    /// Hold the graph lock.
    bool try_launch(const jit::Entry& entry, jit::Launch launch, Holders& holders, Stream& stream) {
        const Overwrite overwrite(written_, holders);
        if (!overwrite.has_all()) return false;
        if (Recorder::any()) announce_launch(stream.device(), read_, written_);
        std::pmr::vector<jit::Region> regions(&arena_);
        regions.reserve(pointers_.size());
        for (const auto& [slot, writes, number, bytes] : pointers_) {
            const std::byte* data = writes ? written_[number].array->buffer.data() : read_[number].data();
            values_[slot] = Scalar::of(reinterpret_cast<uintptr_t>(data));
            const auto same = [&](const jit::Region& region) { return writes && region.data == data; };
            if (std::ranges::none_of(regions, same)) regions.push_back({data, bytes, slot, writes});
        }
        launch.parameters = addresses_.data();
        launch.regions = regions;
        launch.textures = textures_;
        launch.restores = true;
        for (const StoredRun& run : read_) run.owner->buffer.before_read(stream);
        for (const Held& held : written_) held.array->buffer.before_write(stream);
        profiled(stream.device(), *this, [&] { entry.launch(launch); });
        const Mark launched = stream.mark();
        for (const StoredRun& run : read_) run.owner->buffer.after_read(launched);
        for (const Held& held : written_) held.array->buffer.after_write(launched);
        overwrite.pass_on_faults(read_);
        return true;
    }

    /// Call it before try_launch, and `record` after.
    Recorder* recorder(const Device& device, const Program::Ready& ready) const {
        return Recorder::any() ? recorder_for_launch(device, ready, read_, written_) : nullptr;
    }

    void record(Recorder& recorder, const Device& device, RecordedLaunch launch,
                std::span<const Argument> arguments) const {
        auto next_struct = structs_.begin();
        for (size_t slot = 0; slot < values_.size(); ++slot) {
            const auto& bytes = values_[slot].bytes;
            launch.values.push_back(addresses_[slot] == &values_[slot] ? std::vector(bytes.begin(), bytes.end())
                                                                       : *next_struct++);
            if (arguments[slot].texture) launch.textures.push_back(arguments[slot].texture);
        }
        for (const auto& [slot, writes, number, bytes] : pointers_) {
            const StoredRun run = writes ? StoredRun{written_[number].array} : read_[number];
            launch.pointers.push_back(
                {slot, writes, recorder.slot_of(*run.owner), run.first * size_of(run.owner->dtype), bytes});
        }
        record_launch(recorder, device, std::move(launch));
    }

    friend std::string title_of(const Binding& binding) { return binding.kernel_.signature; }

    friend int64_t bytes_moved(const Binding& binding) {
        int64_t bytes = 0;
        for (const Pointer& pointer : binding.pointers_) bytes += pointer.bytes;
        return bytes;
    }

private:
    struct Pointer {
        int slot;
        bool writes;
        /// In `written_` or `read_`.
        size_t number;
        int64_t bytes;
    };

    void bind(int slot, const jit::Type& parameter, Argument& argument) {
        addresses_[slot] = &values_[slot];
        const auto refuse = [&](const char* what) {
            mismatch(Status::Argument, "is ", what, ", but the parameter is ", parameter.text);
        };
        switch (argument.kind) {
            case Argument::Kind::Null:
                if (parameter.form == Form::Value || parameter.text.ends_with('&')) refuse("a null pointer");
                return;
            case Argument::Kind::Number:
                values_[slot] = number_for(parameter, argument.number, argument.number_dtype);
                return;
            case Argument::Kind::Texture:
                if (!parameter.is_number() || parameter.dtype != DType::UInt64) refuse("a texture");
                values_[slot] = Scalar::of(argument.texture->object());
                return textures_.push_back(argument.texture.get());
            case Argument::Kind::Array:
                if (parameter.form == Form::Other) refuse("an array");
                if (parameter.form == Form::Pointer) return bind_pointer(slot, parameter, argument);
                addresses_[slot] =
                    structs_.emplace_back(bytes_for(parameter, std::exchange(argument.held.array, {}))).data();
        }
    }

    void bind_pointer(int slot, const jit::Type& parameter, Argument& argument) {
        Held held = std::move(argument.held);
        require_elements(parameter, *held.array);
        const int64_t bytes = held.array->bytes();
        if (parameter.is_const) {
            pointers_.push_back({slot, false, read_.size(), bytes});
            return read_.push_back({std::move(held.array)});
        }
        const size_t number = std::ranges::find(written_, held.holder, &Held::holder) - written_.begin();
        const bool is_lent = ops::takes_writes(argument.loan);
        if (number == written_.size() && is_lent) borrowed_.add_write(number, argument.loan);
        if (number == written_.size()) written_.push_back(std::move(held));
        pointers_.push_back({slot, true, number, written_[number].array->bytes()});
    }

    const UserKernel& kernel_;

    /// Holds a usual launch's lists.
    std::array<std::byte, 2048> room_;
    std::pmr::monotonic_buffer_resource arena_{room_.data(), room_.size()};

    std::pmr::vector<Scalar> values_;
    std::vector<std::vector<std::byte>> structs_;
    std::pmr::vector<const void*> addresses_;
    std::pmr::vector<Pointer> pointers_{&arena_};
    std::pmr::vector<StoredRun> read_{&arena_};
    /// One for each holder, however often it is passed.
    std::pmr::vector<Held> written_{&arena_};
    std::pmr::vector<const jit::Texture*> textures_{&arena_};
    BorrowedArguments borrowed_;
};

}  // namespace

bool try_launch(const UserKernel& kernel, const Geometry& geometry, std::span<Argument> arguments, Holders& holders) {
    const Device& device = device_of(arguments);
    device.require_working();
    const Program::Ready ready = kernel.program->on(device);
    const jit::Entry& entry = kernel.entry_in(ready);
    const jit::Launch launch = launch_of(geometry, entry.resources);
    Binding binding(kernel, entry.parameters, arguments);
    if (std::ranges::count(launch.grid, 0U) > 0) return true;

    binding.evaluate();
    collect_if_grown();
    const bool done = collecting_on_failure([&] {
        const std::lock_guard lock(evaluator_of(device).mutex);
        binding.require_usable_memory();
        Recorder* recorder = binding.recorder(device, ready);
        ready.upload_constants(device);
        const bool launched = binding.try_launch(entry, launch, holders, current_stream(device));
        if (launched && recorder != nullptr) binding.record(*recorder, device, {ready, &entry, launch}, arguments);
        return launched;
    });
    if (done) binding.write_back();
    return done;
}

}  // namespace cudaops::kernels
