#include <cstdlib>

#include <gameframe/core/error.hpp>
#include <gameframe/core/text.hpp>
#include <gameframe/match/schedule.hpp>

namespace gameframe {
namespace {

std::optional<std::uint32_t> environment_number(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? to_number<std::uint32_t>(value) : std::nullopt;
}

std::optional<Shard> rank_from(const char* index_name, const char* count_name) {
    const auto index = environment_number(index_name);
    const auto count = environment_number(count_name);
    if (!index || !count || *index >= *count) return std::nullopt;
    return Shard{*index + 1ULL, *count};
}

/// This process's place among those that were started together.
std::optional<Shard> process_rank() {
    // mpirun comes first: under Slurm its processes also inherit the ranks of its daemons.
    if (const auto process = rank_from("OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE")) return process;
    if (const auto task = rank_from("SLURM_PROCID", "SLURM_STEP_NUM_TASKS")) return task;
    // A batch script is task 0 of all that the job asked for, yet without srun it runs alone.
    const auto task = rank_from("SLURM_PROCID", "SLURM_NTASKS");
    return task && task->number == 1 ? Shard() : task;
}

std::optional<Shard> array_rank() {
    const auto jobs = environment_number("SLURM_ARRAY_TASK_COUNT");
    if (!jobs) return std::nullopt;
    const auto first = environment_number("SLURM_ARRAY_TASK_MIN").value_or(0);
    const auto job = environment_number("SLURM_ARRAY_TASK_ID").value_or(0) - first;
    const auto last = first + *jobs - 1;
    // Slurm does not tell a task that was submitted again how large its array first was.
    if (*jobs == 1 || job >= *jobs || environment_number("SLURM_ARRAY_TASK_MAX").value_or(last) != last)
        throw BadInput(
            "this Slurm job array has one task or skips numbers, so it tells no shard; submit the whole "
            "array "
            "again, which plays only what is lacking, or give --shard I/N");
    return Shard{job + 1ULL, *jobs};
}

}  // namespace

Shard Shard::parse(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, '/');
    const Shard shard{to_number<std::uint32_t>(trimmed(parts.front())).value_or(0),
                      to_number<std::uint32_t>(trimmed(parts.back())).value_or(0)};
    if (parts.size() != 2 || shard.number < 1 || shard.number > shard.count)
        throw BadInput("write a shard as I/N with I from 1 to N, such as 2/4, or as auto; not " +
                       quote(text));
    return shard;
}

Shard Shard::from_environment() {
    const std::optional<Shard> process = process_rank();
    const std::optional<Shard> job = array_rank();
    if (!process && !job)
        throw BadInput(
            "found no rank from Open MPI or Slurm; start with mpirun or srun, or give --shard I/N");
    // Each job of an array takes its part of the match, and shares that among its own ranks.
    const Shard outer = job.value_or(Shard());
    const Shard inner = process.value_or(Shard());
    return {(outer.number - 1) * inner.count + inner.number, outer.count * inner.count};
}

}  // namespace gameframe
