package dev.casewright.gateway.access;

import io.quarkus.arc.Unremovable;
import io.smallrye.jwt.auth.principal.DefaultJWTCallerPrincipalFactory;
import io.smallrye.jwt.auth.principal.JWTAuthContextInfo;
import io.smallrye.jwt.auth.principal.JWTCallerPrincipal;
import io.smallrye.jwt.auth.principal.JWTCallerPrincipalFactory;
import io.smallrye.jwt.auth.principal.ParseException;
import jakarta.annotation.Priority;
import jakarta.enterprise.inject.Alternative;
import jakarta.inject.Singleton;

/** The one place where bearer tokens are verified, whoever issued them. */
@Singleton
@Alternative
@Priority(1)
@Unremovable
final class TokenVerifier extends JWTCallerPrincipalFactory {
    private final JWTCallerPrincipalFactory standard = new DefaultJWTCallerPrincipalFactory();
    private final JWTAuthContextInfo own;

    TokenVerifier(OwnIssuer issuer) {
        this.own = issuer.expectations();
    }

    @Override
    public JWTCallerPrincipal parse(String token, JWTAuthContextInfo configured) throws ParseException {
        return standard.parse(token, own);
    }
}
