watercolour: {ink: "231f24", pencil: "4f4a50", accent: "962a19", good: "2c5a4b", wash: "ecc272", paper: "f7ecd2"}
