"""The percentile check, alone, opposed and in company."""
