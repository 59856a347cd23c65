package dev.casewright.gateway.library;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.casewright.catalog.PuzzleRecord;
import dev.casewright.events.RetellingDone;
import dev.casewright.events.RetellingRequested;
import dev.casewright.gateway.game.Watchers;
import dev.casewright.gateway.opening.Narrators;
import dev.casewright.gateway.shelf.Shelf;
import dev.casewright.gateway.store.Sql;
import dev.casewright.gateway.web.Problem;
import dev.casewright.input.Names;
import dev.casewright.kinds.RefusedException;
import dev.casewright.messaging.UndeliverableException;
import dev.casewright.outbox.Outage;
import dev.casewright.outbox.Outbox;
import dev.casewright.outbox.Transactions;
import io.quarkus.scheduler.Scheduled;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.function.BiFunction;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.hibernate.reactive.mutiny.Mutiny;

/** Has the narrative service tell a library puzzle in another theme, and makes the result its latest revision. */
@Singleton
public final class Retellings {

    private static final int MOST_PENDING = 32;
    private static final String AWAITED = "state = 'pending' and expires_at > now()";
    private static final String LATE = "The retelling was not ready in time. Ask again.";
    private static final String OVERTAKEN =
            "The puzzle got another revision while this one was being told. Ask again to replace that one.";

    private final Transactions transactions;
    private final Watchers watchers;
    private final Narrators narrators;
    private final Duration deadline;

    Retellings(
            Transactions transactions,
            Watchers watchers,
            Narrators narrators,
            @ConfigProperty(name = "casewright.deadline.retelling") Duration deadline) {
        this.transactions = transactions;
        this.watchers = watchers;
        this.narrators = narrators;
        this.deadline = deadline;
    }

    /** A repeat, or one that comes after its deadline, does nothing. */
    public Uni<Void> accept(RetellingDone done) {
        return whileAwaited(
                done.retellingId(),
                (session, asked) -> Library.lock(
                                session, asked.path("puzzle_id").asText())
                        .chain(puzzle -> puzzle.revision().revision()
                                        != asked.path("original").asInt()
                                ? markFailed(session, done.retellingId(), OVERTAKEN)
                                : revise(session, puzzle, done)));
    }

    public Uni<Void> fail(String id, String safeReason) {
        return whileAwaited(id, (session, asked) -> markFailed(session, id, safeReason));
    }

    Uni<ObjectNode> ask(Mutiny.Session session, String puzzleId, String theme) {
        String id = UUID.randomUUID().toString();
        return Library.require(session, puzzleId)
                .chain(puzzle -> Shelf.get(session, puzzle.revision())
                        .call(record -> Transactions.offTheEventLoop(() -> checked(record, theme)))
                        .call(() -> requireRoom(session))
                        .call(() -> Sql.of(
                                        """
                                        insert into retelling (id, puzzle_id, theme, original, state, expires_at)
                                        values (?, ?, ?, ?, 'pending', now() + make_interval(secs => ?))""",
                                        id,
                                        puzzleId,
                                        theme,
                                        puzzle.revision().revision(),
                                        (double) deadline.toSeconds())
                                .update(session)))
                .chain(record -> Outbox.add(session, new RetellingRequested(id, record, theme)))
                .chain(() -> view(session, puzzleId, id));
    }

    Uni<ObjectNode> await(String puzzleId, String id, Duration patience) {
        return watchers.until(
                id,
                patience,
                session -> view(session, puzzleId, id),
                view -> !view.path("state").asText().equals("pending"));
    }

    @Scheduled(every = "10m", delayed = "1m", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    Uni<Void> forgetOldOnes() {
        return transactions
                .write(session -> Sql.of("delete from retelling where expires_at < now() - interval '1 day'")
                        .update(session))
                .replaceWithVoid()
                .onFailure(Outage::explains)
                .recoverWithNull();
    }

    /** Refuses now what the narrative service would, since a dead letter can't say why. */
    private PuzzleRecord checked(PuzzleRecord record, String theme) {
        if (record.story() == null) {
            throw new RefusedException("no-story", "This puzzle has no story to retell.");
        }
        narrators.check(record.kind(), record.options().<ObjectNode>deepCopy().put("theme", theme));
        return record;
    }

    private Uni<Void> whileAwaited(String id, BiFunction<Mutiny.Session, ObjectNode, Uni<Integer>> work) {
        if (!Library.couldBeId(id)) {
            return Uni.createFrom().voidItem();
        }
        return transactions.writeUrgently(session -> Sql.of(
                        "select puzzle_id, original from retelling where id = ? and " + AWAITED + " for update", id)
                .objects(session)
                .chain(rows -> rows.isEmpty()
                        ? Uni.createFrom().voidItem()
                        : work.apply(session, rows.get(0))
                                .invoke(() -> Watchers.wake(id))
                                .replaceWithVoid()));
    }

    private static Uni<Integer> revise(Mutiny.Session session, Library.Current locked, RetellingDone done) {
        if (!done.record().id().equals(locked.revision().puzzleId())) {
            throw new UndeliverableException("The retelling is of another puzzle.");
        }
        return Transactions.offTheEventLoop(() -> Playable.checked(done.record()))
                .chain(record -> Library.revise(session, locked, record))
                .chain(next -> Sql.of(
                                "update retelling set state = 'done', revision = ? where id = ?",
                                next.revision(),
                                done.retellingId())
                        .update(session));
    }

    private static Uni<Integer> markFailed(Mutiny.Session session, String id, String reason) {
        return Sql.of("update retelling set state = 'failed', reason = ? where id = ?", reason, id)
                .update(session);
    }

    private static Uni<List<Long>> requireRoom(Mutiny.Session session) {
        return Sql.lock(session, "retelling")
                .chain(() -> Sql.of("select count(*) from retelling where " + AWAITED)
                        .list(session, Long.class))
                .invoke(pending -> {
                    if (pending.get(0) >= MOST_PENDING) {
                        throw new Problem(
                                429, "too-many-retellings", MOST_PENDING + " puzzles are already being retold.");
                    }
                });
    }

    private static Uni<ObjectNode> view(Mutiny.Session session, String puzzleId, String id) {
        Problem missing = new Problem(404, "no-retelling", "The puzzle has no retelling " + Names.quote(id) + ".");
        if (!Library.couldBeId(puzzleId) || !Library.couldBeId(id)) {
            throw missing;
        }
        return Sql.of("""
                        select id, puzzle_id as puzzle, theme, state, revision, reason,
                            state = 'pending' and expires_at <= now() as late
                        from retelling where id = ? and puzzle_id = ?""", id, puzzleId)
                .objects(session)
                .map(rows -> rows.stream().findFirst().orElseThrow(() -> missing))
                .map(row -> row.remove("late").asBoolean()
                        ? row.put("state", "failed").put("reason", LATE)
                        : row);
    }
}
