name: Amazon Bedrock
aliases: [bedrock, bedrock_converse, bedrock_mantle]
