package dev.casewright.gateway.access;

import com.fasterxml.jackson.databind.JsonNode;
import dev.casewright.gateway.web.Call;
import dev.casewright.gateway.web.Problem;
import dev.casewright.input.BadInputException;
import dev.casewright.input.Json;
import io.vertx.ext.web.RoutingContext;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.microprofile.jwt.JsonWebToken;
import org.jspecify.annotations.Nullable;

/**
 * Whom a request is for.
 *
 * @param id the issuer, the subject and a backend's player, since two issuers or two backends may give one name to
 *     different people
 * @param trusted whether they may know a game's answer, as an editor and a game's own backend may
 * @param playerId a backend's name for the player that it acts for
 * @param correlationId a backend's name for the request
 */
public record Caller(
        String id,
        boolean trusted,
        @Nullable String playerId,
        @Nullable String correlationId) {
    private static final String PLAYER_HEADER = "Casewright-Player";
    private static final String CORRELATION_HEADER = "Casewright-Correlation-Id";

    public static Caller of(JsonWebToken token, RoutingContext http) {
        Set<String> roles = token.getGroups();
        Optional<String> player = backendId(http, PLAYER_HEADER, roles);
        Optional<String> correlation = backendId(http, CORRELATION_HEADER, roles);
        if (!roles.contains(Role.SERVICE)) {
            String id = Json.text(List.of(token.getIssuer(), token.getSubject()));
            return new Caller(id, roles.contains(Role.EDITOR), null, null);
        }
        return playerOf(
                token.getIssuer(),
                token.getSubject(),
                player.orElseThrow(() ->
                        new BadInputException(PLAYER_HEADER, "missing; a service names the player that it acts for")),
                correlation.orElse(null));
    }

    /** Whose allowance a request spends: its player's, or a backend's own on a route that needs no player. */
    static String account(JsonWebToken token, RoutingContext http) {
        boolean forPlayer = token.getGroups().contains(Role.SERVICE)
                && http.request().headers().contains(PLAYER_HEADER);
        return forPlayer ? of(token, http).id() : Json.text(List.of(token.getIssuer(), token.getSubject()));
    }

    /** A player of the backend whose tokens have this issuer and subject. */
    public static Caller playerOf(String issuer, String subject, String playerId, @Nullable String correlationId) {
        return new Caller(Json.text(List.of(issuer, subject, playerId)), true, playerId, correlationId);
    }

    public boolean isEditor() {
        return trusted && playerId == null;
    }

    /** Whether they are known only by a token from {@code POST /v1/guests}. */
    public boolean isGuest() {
        JsonNode names = Json.parse(id);
        return !trusted
                && OwnIssuer.isGuest(names.path(0).asText(), names.path(1).asText());
    }

    private static Optional<String> backendId(RoutingContext http, String header, Set<String> roles) {
        Optional<String> value = Call.header(http, header);
        if (value.isPresent() && !roles.contains(Role.SERVICE)) {
            throw new Problem(403, "forbidden", header, "only the service role may send it");
        }
        return value.map(text -> BackendIds.checked(header, text));
    }
}
