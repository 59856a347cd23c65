package dev.casewright.qa.daily;

import static dev.casewright.qa.daily.Newsroom.CALENDAR;
import static dev.casewright.qa.daily.Newsroom.daily;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.local.Service;
import dev.casewright.qa.game.Game;
import dev.casewright.qa.game.Player;
import dev.casewright.qa.stack.RunningStack;
import dev.casewright.qa.stack.SharedStack;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** What needs gateways to be started, which is too slow for every build. It leaves the calendar a day ahead. */
@ExtendWith(SharedStack.class)
class CalendarDrill {
    private static final String ZONE = "CASEWRIGHT_DAILY_ZONE";
    private static final String GUESTS = "CASEWRIGHT_DAILY_GUESTS";
    private static final String SPARE_JOBS =
            "select (select count(*) from job where not by_editor) - (select count(*) from daily)";

    @Test
    void everyKindsTodayAndTomorrowFillThemselvesUnasked(RunningStack stack) {
        Newsroom room = new Newsroom(stack);
        for (String kind : room.sql("select kind from calendar")) {
            await().atMost(Duration.ofMinutes(2)).until(() -> {
                JsonNode days =
                        room.editor().get("/v1/calendars/" + kind).expect(200).path("days");
                return days.get(0).has("entry") && days.get(1).has("entry");
            });
        }
        assertThat(room.sql("select kind from calendar")).contains("case");
    }

    @Test
    void twoReplicasFillADayOnceAndGiveOneTry(RunningStack stack) {
        Newsroom room = new Newsroom(stack);
        List<String> spareJobs = room.sql(SPARE_JOBS);
        Player here = Player.guest(stack);
        List<Player> both = List.of(here, here.at(stack.addReplica(Service.GATEWAY)));
        try {
            for (int back = 0; back <= 7; back++) {
                LocalDate day = room.today().minusDays(back);
                List<Game> games = both.stream()
                        .map(player -> CompletableFuture.supplyAsync(
                                () -> player.newGame(daily(day)), work -> new Thread(work).start()))
                        .toList()
                        .stream()
                        .map(CompletableFuture::join)
                        .toList();

                assertThat(room.recordOf(games.get(0))).isEqualTo(room.recordOf(games.get(1)));
                assertThat(games.get(0).id().equals(games.get(1).id())).isEqualTo(back == 0);
            }
            assertThat(room.sql(SPARE_JOBS)).isEqualTo(spareJobs);
        } finally {
            stack.removeReplica(Service.GATEWAY);
        }
    }

    @Test
    void aDayOpenedInTheEastStaysOpenInTheWest(RunningStack stack) {
        Newsroom room = new Newsroom(stack);
        try {
            stack.restart(Service.GATEWAY, Map.of(ZONE, "Pacific/Kiritimati", GUESTS, "unranked"));
            LocalDate today = room.today();
            Game sealed = Player.guest(stack).newGame(daily(today));
            assertThat(sealed.view().path("sealed").asBoolean()).isTrue();

            // These two zones are 25 hours apart, so they never share a date.
            stack.restart(Service.GATEWAY, Map.of(ZONE, "Pacific/Pago_Pago", GUESTS, "refused"));
            assertThat(room.today()).isEqualTo(today);
            room.send("DELETE", CALENDAR + "/days/" + today, "").problem(409, "day-opened");
            Player.guest(stack).post("/v1/games", daily(today)).problem(403, "forbidden");
            Game ranked = Player.ofBackend(stack, stack.serviceToken(), "west").newGame(daily(today));
            assertThat(ranked.view().path("ranked").asBoolean()).isTrue();
            assertThat(room.recordOf(ranked)).isEqualTo(room.recordOf(sealed));
        } finally {
            stack.restart(Service.GATEWAY);
        }
    }
}
