services:
  ashen:
    build: .
    restart: unless-stopped
    ports:
      - "2222:2222"
    volumes:
      - data:/data
    environment:
      # Every flag of `serve` can be set here; docs/hosting.md lists them.
      ASHEN_ADDRESS: ${ASHEN_ADDRESS:-localhost:2222}
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 20s
    ulimits:
      nofile: 16384
    logging:
      driver: local # rotates, unlike the default

volumes:
  data:
